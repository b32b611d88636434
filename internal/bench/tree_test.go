// Package bench measures podlint on generated trees. Run it with `make bench`.
package bench

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"
	"text/template"

	"golang.org/x/tools/txtar"
)

const (
	objectsPerApplication    = 10
	applicationsPerNamespace = 20
	// faultEvery is how often an application's Service has a typo in its selector.
	faultEvery = 50
)

// application fills the templates. Its numbers vary, so that no two are alike.
type application struct {
	App, Namespace, Selects             string
	UID, Minor, Port, CPU, Memory, Most int
	Settings                            []int
}

// tree is a generated folder of manifests.
type tree struct {
	objects      int
	oneNamespace bool
}

func (t tree) faults() int { return t.objects / objectsPerApplication / faultEvery }

// write returns the root of a new repository that holds the tree.
func (t tree) write(tb testing.TB) string {
	tb.Helper()
	archive, err := txtar.ParseFile("testdata/application.txtar")
	must(tb, err)
	root, random := tb.TempDir(), rand.New(rand.NewPCG(1, 1))
	must(tb, os.Mkdir(filepath.Join(root, ".git"), 0o750))
	templates := template.New("").Delims("<<", ">>")
	for _, file := range archive.Files {
		template.Must(templates.New(file.Name).Parse(string(file.Data)))
	}
	for i := range t.objects / objectsPerApplication {
		app := t.application(i, random)
		folder := filepath.Join(root, app.Namespace, app.App)
		must(tb, os.MkdirAll(folder, 0o750))
		for _, file := range archive.Files {
			var text bytes.Buffer
			must(tb, templates.ExecuteTemplate(&text, file.Name, app))
			must(tb, os.WriteFile(filepath.Join(folder, file.Name), text.Bytes(), 0o600))
		}
	}
	return root
}

func (t tree) application(i int, random *rand.Rand) application {
	between := func(low, high int) int { return low + random.IntN(high-low) }
	app := application{
		App: fmt.Sprint("shop", i), Selects: fmt.Sprint("shop", i), Namespace: fmt.Sprint("team", i/applicationsPerNamespace),
		UID: between(10000, 60000), Minor: between(1, 10), Port: between(3000, 9000),
		CPU: between(50, 900), Memory: between(128, 2048), Most: between(3, 30),
	}
	for range between(2, 10) {
		app.Settings = append(app.Settings, random.IntN(1_000_000))
	}
	if t.oneNamespace {
		app.Namespace = "team0"
	}
	if i%faultEvery == faultEvery-1 {
		app.Selects = fmt.Sprint("shpo", i)
	}
	return app
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}
