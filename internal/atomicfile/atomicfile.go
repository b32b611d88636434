// Package atomicfile replaces a file so that a reader sees its old or its new content, never a mix.
package atomicfile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

const newFileMode = 0o644

// Write replaces or creates the file at path. An existing file keeps its mode,
// and a symbolic link keeps pointing at it.
func Write(path string, data []byte) error {
	if err := write(path, data); err != nil {
		return fmt.Errorf("write %s: %w", path, err)
	}
	return nil
}

func write(path string, data []byte) error {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return replace(path, data, newFileMode)
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		// A rename would remove the pipe or device instead of writing to it.
		return os.WriteFile(path, data, newFileMode)
	}
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		return err
	}
	return replace(target, data, info.Mode().Perm())
}

func replace(path string, data []byte, mode fs.FileMode) error {
	temp, err := os.CreateTemp(filepath.Dir(path), ".podlint-*")
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return failure.Err // The temporary name would only confuse.
	} else if err != nil {
		return err
	}
	_, err = temp.Write(data)
	if err = errors.Join(err, temp.Chmod(mode), temp.Sync(), temp.Close()); err == nil {
		err = os.Rename(temp.Name(), path)
	}
	if err != nil {
		return errors.Join(err, os.Remove(temp.Name()))
	}
	return nil
}
