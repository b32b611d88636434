package main

import (
	"encoding/json"
	"reflect"
	"slices"
	"strconv"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/podlint/podlint/internal/finding"
)

// touching lints one file, and checks that it gets just those findings of a
// whole run that touch it, and how many: touching root.json pod.yaml 1.
func touching(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) != 3 {
		ts.Fatalf("usage: touching REPORT FILE COUNT")
	}
	read := func(name string) []finding.Finding {
		var report struct{ Findings []finding.Finding }
		ts.Check(json.Unmarshal([]byte(ts.ReadFile(name)), &report))
		return report.Findings
	}
	file := args[1]
	want := slices.DeleteFunc(read(args[0]), func(f finding.Finding) bool {
		return f.Location.File != file && !slices.ContainsFunc(f.Related, func(r finding.Related) bool { return r.Location.File == file })
	})
	ts.Check(ts.Exec("podlint", "--format", "json", "--fail-on", "never", file))
	if got := read("stdout"); !reflect.DeepEqual(got, want) || strconv.Itoa(len(got)) != args[2] {
		ts.Fatalf("got %+v\nwant %s findings: %+v", got, args[2], want)
	}
}
