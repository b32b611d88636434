// Package realpath compares paths by where they lead, so that it does not matter how the user reached a file.
package realpath

import "path/filepath"

// Of makes a path absolute and free of links, as far as it exists.
func Of(path string) string {
	if !filepath.IsAbs(path) {
		path = filepath.Join(workingDir(), path)
	}
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	if parent := filepath.Dir(path); parent != path {
		return filepath.Join(Of(parent), filepath.Base(path))
	}
	return path
}

// workingDir is free of links, because ".." leaves the folder that a link leads to.
// It is the root if the folder has been removed, and then no relative path can be read.
func workingDir() string {
	absolute, err := filepath.Abs(".")
	if err != nil {
		return string(filepath.Separator)
	}
	if resolved, err := filepath.EvalSymlinks(absolute); err == nil {
		return resolved
	}
	return absolute
}

// Folder is what stored and reported paths are relative to.
type Folder struct{ path, workingDir string }

// NewFolder takes a path from the working directory, which is also what "" means.
func NewFolder(path string) Folder { return Folder{Of(path), workingDir()} }

// Relative returns the way from the folder to a file, with forward slashes, and whether the file is inside.
// It asks the file system only about a path that seems to lie outside.
func (f Folder) Relative(file string) (relative string, inside bool) {
	if !filepath.IsAbs(file) {
		file = filepath.Join(f.workingDir, file)
	}
	relative, err := filepath.Rel(f.path, file)
	if err != nil || !filepath.IsLocal(relative) {
		if relative, err = filepath.Rel(f.path, Of(file)); err != nil {
			return filepath.ToSlash(file), false // It is on another drive.
		}
	}
	return filepath.ToSlash(relative), filepath.IsLocal(relative)
}
