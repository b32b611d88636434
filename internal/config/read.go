package config

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/podlint/podlint/internal/fieldpath"
	"github.com/podlint/podlint/internal/finding"
	"github.com/podlint/podlint/internal/loader/manifest"
)

// version is that of the file format.
const version = 1

// FileNames are those of a configuration.
var FileNames = []string{".podlint.yaml", ".podlint.yml"}

// Nearest returns the first file with one of the names at or above the folder that
// holds all the paths, without leaving its repository. It returns "" if there is none.
func Nearest(paths []string, names ...string) string {
	workingDir, err := os.Getwd()
	if err != nil {
		return ""
	}
	for folder := commonFolder(workingDir, paths); ; folder = filepath.Dir(folder) {
		for _, name := range names {
			if file := filepath.Join(folder, name); exists(file) {
				if relative, err := filepath.Rel(workingDir, file); err == nil {
					return relative
				}
				return file
			}
		}
		if exists(filepath.Join(folder, ".git")) || folder == filepath.Dir(folder) {
			return ""
		}
	}
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

func commonFolder(workingDir string, paths []string) string {
	common := ""
	for _, path := range paths {
		if !filepath.IsAbs(path) {
			path = filepath.Join(workingDir, path)
		}
		if common == "" {
			common = path
		}
		for common != filepath.Dir(common) && !strings.HasPrefix(path+string(filepath.Separator), common+string(filepath.Separator)) {
			common = filepath.Dir(common)
		}
	}
	return common
}

// Read reads a configuration file.
func Read(file string) (*Config, error) {
	c := &Config{File: file}
	var err error
	if c.workingDir, err = os.Getwd(); err != nil {
		return nil, err
	}
	if c.root, err = filepath.Abs(c.Folder()); err != nil {
		return nil, err
	}
	if c.text, err = os.ReadFile(file); err != nil {
		return nil, fmt.Errorf("reading the configuration: %w", err)
	}
	if err := c.decode(); err != nil {
		return nil, err
	}
	c.resolvePaths()
	return c, nil
}

func (c *Config) decode() error {
	text, err := manifest.Decode(c.text)
	if err != nil {
		return fmt.Errorf("%s: %w", c.File, err)
	}
	var document yaml.Node
	if err := yaml.Unmarshal(text, &document); err != nil {
		return c.yamlError(err)
	}
	if len(document.Content) == 0 {
		return fmt.Errorf("%s:1: the file is empty; it needs at least `version: %d`", c.File, version)
	}
	c.node = document.Content[0]
	if err := c.checkVersion(); err != nil {
		return err
	}
	if err := errors.Join(c.checkShape(c.node, reflect.TypeFor[Config](), "the file")...); err != nil {
		return err
	}
	if err := c.node.Decode(c); err != nil {
		return c.yamlError(err)
	}
	return errors.Join(c.checkValues()...)
}

// yamlError rewrites "yaml: line 3: ..." as "file:3: ...".
func (c *Config) yamlError(err error) error {
	if _, rest, found := strings.Cut(err.Error(), "line "); found {
		return fmt.Errorf("%s:%s", c.File, rest)
	}
	return fmt.Errorf("%s: %w", c.File, err)
}

func (c *Config) resolvePaths() {
	resolve := func(path string) string {
		if path == "" || filepath.IsAbs(path) {
			return path
		}
		return filepath.Join(c.Folder(), path)
	}
	resolveAll := func(paths []string) {
		for i, path := range paths {
			paths[i] = resolve(path)
		}
	}
	c.Images, c.Baseline = resolve(c.Images), resolve(c.Baseline)
	resolveAll(c.CRDs)
	resolveAll(c.Profiles)
	resolveAll(c.Policies)
	charts := make(map[string][]ValueSet, len(c.Charts))
	for folder, sets := range c.Charts {
		for _, set := range sets {
			resolveAll(set.Values)
		}
		charts[resolve(folder)] = sets
	}
	c.Charts = charts
}

// IgnoreLocation returns where an item of Ignore is written.
func (c *Config) IgnoreLocation(i int) finding.Location {
	file := manifest.Parse(filepath.ToSlash(c.File), c.text)
	if len(file.Documents) == 0 {
		return file.LineLocation(1, "")
	}
	return file.Documents[0].Locate(finding.Target{Field: fieldpath.Path("ignore").Index(i)})
}
