package fieldpath

import (
	"slices"
	"testing"
)

func TestStepsUndoBuilding(t *testing.T) {
	for _, key := range []string{"app", "app.kubernetes.io/name", "", "a]b", `"`, "0", "größe", "a b"} {
		path := Path("").Key("metadata").Index(2).Key(key).Key("x")
		want := []Step{{Key: "metadata"}, {Index: 2, IsIndex: true}, {Key: key}, {Key: "x"}}
		if got := path.Steps(); !slices.Equal(got, want) {
			t.Errorf("%s: steps %v, want %v", path, got, want)
		}
		if got := FromSteps(want); got != path {
			t.Errorf("FromSteps = %s, want %s", got, path)
		}
	}
}

func TestServerSpellingOfKeys(t *testing.T) {
	if got := FromSteps(Path("data[my.cnf].x").Steps()); got != `data["my.cnf"].x` {
		t.Errorf("got %s", got)
	}
}

func TestBelow(t *testing.T) {
	for _, c := range []struct {
		path, parent, rest Path
		within             bool
	}{
		{"spec.ports[0].name", "spec.ports", "[0].name", true},
		{"spec.ports", "spec", "ports", true},
		{"spec", "spec", "", true},
		{"spec", "", "spec", true},
		{"spec.portsExtra", "spec.ports", "", false},
		{"spec", "spec.ports", "", false},
	} {
		if rest, within := c.path.Below(c.parent); rest != c.rest || within != c.within {
			t.Errorf("%q below %q = %q, %v", c.path, c.parent, rest, within)
		}
	}
}
