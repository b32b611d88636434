//go:build unix

package loader

import (
	"os"
	"syscall"
	"testing"
)

func TestPipeIsReadOnlyWhenNamed(t *testing.T) {
	enter(t, "-- app/kustomization.yaml --\nresources: [../pipe.yaml]\n-- a.yaml --\n"+configMap("a"))
	if err := syscall.Mkfifo("pipe.yaml", 0o600); err != nil {
		t.Skip(err)
	}
	input := load(t, Options{}, ".")
	expect(t, paths(input), "a.yaml")
	expect(t, findings(input), "app/kustomization.yaml:1 cannot read pipe.yaml: not a regular file")

	written := make(chan error)
	go func() { written <- os.WriteFile("pipe.yaml", []byte(configMap("piped")), 0o600) }()
	expect(t, objects(load(t, Options{}, "pipe.yaml")), ".: ConfigMap/piped")
	if err := <-written; err != nil {
		t.Error(err)
	}
}

func TestUnreadableFileLeavesTheRest(t *testing.T) {
	if os.Geteuid() == 0 {
		t.Skip("root can read every file")
	}
	enter(t, "")
	writeObjects(t, "a.yaml", "b.yaml")
	if err := os.Chmod("a.yaml", 0); err != nil {
		t.Fatal(err)
	}
	input := load(t, Options{}, ".")
	expect(t, paths(input), "b.yaml")
	if len(input.Unreadable) != 1 || input.Unreadable[0].Error() != "cannot read a.yaml: permission denied" {
		t.Errorf("unreadable: %v", input.Unreadable)
	}
}
