package source

import (
	"fmt"
	"iter"
	"os"
	"path/filepath"
	"strings"
)

// Names maps resolved paths back to the way in which the user reached them.
// Add must not run concurrently with any other method.
type Names struct {
	workingDir string
	// absolute makes a file that no argument leads to, such as a base, follow the arguments' style.
	absolute bool
	known    map[string]string
}

// NewNames names files relative to the working directory, or else by their absolute paths.
func NewNames(absolute bool) (*Names, error) {
	dir, err := os.Getwd()
	if err != nil {
		return nil, fmt.Errorf("cannot find the working directory: %w", err)
	}
	return &Names{workingDir: Resolve(dir), absolute: absolute, known: map[string]string{}}, nil
}

// Path returns the resolved path of a name that the user gave.
func (n *Names) Path(name string) string {
	if !filepath.IsAbs(name) {
		name = filepath.Join(n.workingDir, name)
	}
	return Resolve(name)
}

// Add names path, and what lies under it, unless it has a name already.
func (n *Names) Add(path, name string) {
	if _, found := n.lookUp(path); !found {
		n.known[path] = filepath.Clean(name)
	}
}

// Name returns the name that findings give to path.
func (n *Names) Name(path string) string {
	name, found := n.lookUp(path)
	if !found {
		name = path
	}
	if !found && !n.absolute {
		if relative, err := filepath.Rel(n.workingDir, path); err == nil {
			name = relative
		}
	}
	return filepath.ToSlash(name)
}

func (n *Names) lookUp(path string) (string, bool) {
	for dir := range Upward(path) {
		if name, found := n.known[dir]; found {
			return filepath.Join(name, path[len(dir):]), true
		}
	}
	return "", false
}

// Resolve cleans an absolute path and follows its links, if it exists.
func Resolve(path string) string {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	return filepath.Clean(path)
}

// Upward yields a clean, absolute path and then each folder above it.
func Upward(path string) iter.Seq[string] {
	return func(yield func(string) bool) {
		root := len(filepath.VolumeName(path)) + 1
		for dir := path; yield(dir); {
			// As filepath.Dir, without the cost of cleaning what is clean.
			end := strings.LastIndexByte(dir, filepath.Separator)
			if end < 0 || len(dir) <= root {
				return
			}
			dir = dir[:max(end, root)]
		}
	}
}

// Within reports whether the clean path is dir or lies under it.
func Within(path, dir string) bool {
	const separator = string(filepath.Separator)
	rest, found := strings.CutPrefix(path, dir)
	return found && (rest == "" || strings.HasPrefix(rest, separator) || strings.HasSuffix(dir, separator))
}

// Exists reports whether there is a file or folder at path.
func Exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// IsDir reports whether there is a folder at path.
func IsDir(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// GitRoot returns the top of the Git work tree that holds dir, or "".
func GitRoot(dir string) string {
	for above := range Upward(dir) {
		if Exists(filepath.Join(above, ".git")) {
			return above
		}
	}
	return ""
}
