// Package fieldpath names a field of an object, as in spec.ports[0].name.
package fieldpath

import (
	"strconv"
	"strings"
)

// Path is a chain of keys and list indexes. A key that is not a plain word is
// quoted: metadata.labels["app.kubernetes.io/name"]. The empty Path is the object.
type Path string

// Step is one key or one list index of a Path.
type Step struct {
	Key     string
	Index   int
	IsIndex bool
}

// Key returns the path of the entry with this key, whatever characters it holds.
func (p Path) Key(key string) Path {
	if !isPlain(key) {
		return p + "[" + Path(strconv.Quote(key)) + "]"
	}
	return p.Join(Path(key))
}

// Index returns the path of a list item.
func (p Path) Index(i int) Path {
	return p + "[" + Path(strconv.Itoa(i)) + "]"
}

// Join returns the path of a field below p.
func (p Path) Join(below Path) Path {
	if p == "" || below == "" || below[0] == '[' {
		return p + below
	}
	return p + "." + below
}

// Below returns what follows parent in p, and whether p is parent or lies under it.
func (p Path) Below(parent Path) (Path, bool) {
	rest, found := strings.CutPrefix(string(p), string(parent))
	switch {
	case !found:
		return "", false
	case parent == "" || rest == "" || rest[0] == '[':
		return Path(rest), true
	case rest[0] == '.':
		return Path(rest[1:]), true
	}
	return "", false
}

// Within reports whether p is parent or lies under it.
func (p Path) Within(parent Path) bool {
	_, within := p.Below(parent)
	return within
}

// Parent returns the path without its last step.
func (p Path) Parent() Path {
	steps := p.Steps()
	return FromSteps(steps[:max(len(steps)-1, 0)])
}

// Steps splits the path. Unquoted text in brackets that is no number is a key,
// which is how the API server's errors spell map entries.
func (p Path) Steps() []Step {
	var steps []Step
	for rest := string(p); rest != ""; rest = strings.TrimPrefix(rest, ".") {
		var step Step
		step, rest = cutStep(rest)
		steps = append(steps, step)
	}
	return steps
}

// FromSteps is the inverse of Steps.
func FromSteps(steps []Step) Path {
	var path Path
	for _, step := range steps {
		if step.IsIndex {
			path = path.Index(step.Index)
		} else {
			path = path.Key(step.Key)
		}
	}
	return path
}

func cutStep(text string) (Step, string) {
	if text[0] != '[' {
		end := strings.IndexAny(text, ".[")
		if end < 0 {
			end = len(text)
		}
		return Step{Key: text[:end]}, text[end:]
	}
	if quoted, err := strconv.QuotedPrefix(text[1:]); err == nil {
		key, _ := strconv.Unquote(quoted) // QuotedPrefix has checked it.
		return Step{Key: key}, strings.TrimPrefix(text[1+len(quoted):], "]")
	}
	inside, rest, _ := strings.Cut(text[1:], "]")
	if index, err := strconv.Atoi(inside); err == nil && index >= 0 {
		return Step{Index: index, IsIndex: true}, rest
	}
	return Step{Key: inside}, rest
}

func isPlain(key string) bool {
	return key != "" && !strings.ContainsFunc(key, func(r rune) bool {
		return r <= ' ' || r > '~' || r == '.' || r == '[' || r == ']' || r == '"'
	})
}
