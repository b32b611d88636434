package policies_test

import (
	"io/fs"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/podlint/podlint/internal/cluster"
	"github.com/podlint/podlint/internal/jsonview"
	"github.com/podlint/podlint/policies"
)

// stableFacts are promised to users' rules, whether or not a built-in one reads them.
var stableFacts = []string{"registry", "digest"}

// TestEveryFactIsRead keeps the input from growing facts that serve nothing.
func TestEveryFactIsRead(t *testing.T) {
	files, err := fs.Glob(policies.Files, "*/*/*.rego")
	if err != nil {
		t.Fatal(err)
	}
	words := map[string]bool{}
	for _, file := range files {
		source, err := policies.Files.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for word := range strings.FieldsFuncSeq(string(source), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
			words[word] = true
		}
	}
	seen := map[reflect.Type]bool{}
	for _, subject := range []string{cluster.ContainerSubject, cluster.PodSubject, cluster.ObjectSubject} {
		eachFact(cluster.FactsType(subject), seen, func(owner reflect.Type, name string) {
			if !words[name] && !slices.Contains(stableFacts, name) {
				t.Errorf("no rule reads %q of %v", name, owner)
			}
		})
	}
}

func eachFact(t reflect.Type, seen map[reflect.Type]bool, visit func(owner reflect.Type, name string)) {
	for t.Kind() == reflect.Pointer || t.Kind() == reflect.Slice || t.Kind() == reflect.Map {
		t = t.Elem()
	}
	if t.Kind() != reflect.Struct || seen[t] || !strings.HasPrefix(t.PkgPath(), "github.com/podlint/") {
		return
	}
	seen[t] = true
	for _, field := range jsonview.Fields(t) {
		visit(t, field.Name)
		eachFact(field.Type, seen, visit)
	}
}
