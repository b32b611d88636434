package lint

import (
	"os"
	"path"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"github.com/podlint/podlint/internal/config"
)

// Two folders that define the same objects are not applied together: each reference takes its own folder's.
func TestReferencesResolveWithinTheirAlternative(t *testing.T) {
	const application = `
apiVersion: v1
kind: ConfigMap
metadata: {name: settings}
data: {KEY: x}
---
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: example.com/app:1
      ports: [{containerPort: 80, hostPort: 80}]
      env: [{name: MODE, valueFrom: {configMapKeyRef: {name: settings, key: mode}}}]
`
	files, err := txtar.FS(txtar.Parse([]byte(
		"-- dev/app.yaml --" + strings.Replace(application, "KEY", "mode", 1) +
			"-- prod/app.yaml --" + strings.Replace(application, "KEY", "level", 1))))
	must(t, err)
	root := t.TempDir()
	must(t, os.CopyFS(root, files))

	findings := lintPaths(t, config.Config{}, root)
	if len(findings) != 1 || findings[0].Rule != "key-not-found" {
		t.Fatalf("got %+v", findings)
	}
	for _, at := range locations(findings[0]) {
		if path.Base(path.Dir(at.File)) != "prod" {
			t.Errorf("it points into %s", at.File)
		}
	}
}
