package triage

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/podlint/podlint/internal/atomicfile"
	"github.com/podlint/podlint/internal/fieldpath"
	"github.com/podlint/podlint/internal/finding"
	"github.com/podlint/podlint/internal/loader"
	"github.com/podlint/podlint/internal/loader/manifest"
	"github.com/podlint/podlint/internal/realpath"
)

const baselineVersion = 1

// Baseline is a record of accepted findings. Each entry hides one finding, so
// that a second of the same kind, or a more severe one, is still reported.
type Baseline struct {
	path    string
	folder  realpath.Folder
	entries []baselineEntry
}

type baselineFile struct {
	Version  int             `json:"version"`
	Findings []baselineEntry `json:"findings"`
}

type baselineEntry struct {
	baselineKey
	Severity finding.Severity `json:"severity"`
}

// baselineKey has no line number, and names list items where it can, so that edits nearby do not change it.
// Its paths are relative to the baseline's folder.
type baselineKey struct {
	File string `json:"file"`
	// Bundle is empty for plain files.
	Bundle    string         `json:"bundle,omitempty"`
	Kind      string         `json:"kind,omitempty"`
	Namespace string         `json:"namespace,omitempty"`
	Name      string         `json:"name,omitempty"`
	Field     fieldpath.Path `json:"field,omitempty"`
	Rule      string         `json:"rule"`
}

// ReadBaseline reads a baseline that must exist.
func ReadBaseline(path string) (*Baseline, error) {
	b := &Baseline{path: path, folder: realpath.NewFolder(filepath.Dir(path))}
	return b, b.read()
}

// OpenBaseline reads a baseline that is about to be written. It fails for a file that is something else.
func OpenBaseline(path string) (*Baseline, error) {
	b, err := ReadBaseline(path)
	if errors.Is(err, fs.ErrNotExist) {
		return b, nil
	}
	return b, err
}

func (b *Baseline) read() error {
	data, err := os.ReadFile(b.path)
	if err != nil {
		return fmt.Errorf("reading the baseline: %w", err)
	}
	if data, err = manifest.Decode(data); err != nil || len(bytes.TrimSpace(data)) == 0 {
		return err
	}
	var file baselineFile
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	switch err := decoder.Decode(&file); {
	case file.Version > baselineVersion:
		return fmt.Errorf("%s is a baseline of version %d, and this podlint reads version %d", b.path, file.Version, baselineVersion)
	case err != nil:
		return fmt.Errorf("%s is not a baseline: %w", b.path, err)
	case file.Version < 1:
		return fmt.Errorf("%s is not a baseline: it has no version", b.path)
	}
	b.entries = file.Findings
	return nil
}

// Filter returns the findings that are new.
func (b *Baseline) Filter(findings []*Placed) []*Placed {
	accepted := map[baselineKey][]finding.Severity{}
	for _, entry := range b.entries {
		accepted[entry.baselineKey] = append(accepted[entry.baselineKey], entry.Severity)
	}
	return slices.DeleteFunc(findings, func(p *Placed) bool {
		key := b.keyOf(p)
		i := slices.Index(accepted[key], p.Severity)
		if i < 0 {
			i = slices.IndexFunc(accepted[key], func(severity finding.Severity) bool { return severity > p.Severity })
		}
		if i >= 0 {
			accepted[key] = slices.Delete(accepted[key], i, i+1)
		}
		return i >= 0
	})
}

// Write records the findings. Entries of files that the run did not cover are kept.
func (b *Baseline) Write(findings []*Placed, input *loader.Input) error {
	covered := map[string]bool{}
	for file := range input.Covered() {
		covered[b.relative(file)] = true
	}
	b.entries = slices.DeleteFunc(b.entries, func(entry baselineEntry) bool {
		if covered[entry.File] {
			return true
		}
		_, err := os.Stat(filepath.Join(filepath.Dir(b.path), entry.File))
		return errors.Is(err, fs.ErrNotExist)
	})
	for _, p := range b.Filter(slices.Clone(findings)) {
		b.entries = append(b.entries, baselineEntry{b.keyOf(p), p.Severity})
	}
	slices.SortFunc(b.entries, func(x, y baselineEntry) int {
		return cmp.Or(cmp.Compare(x.File, y.File), cmp.Compare(x.Bundle, y.Bundle), cmp.Compare(x.Kind, y.Kind),
			cmp.Compare(x.Namespace, y.Namespace), cmp.Compare(x.Name, y.Name), cmp.Compare(x.Field, y.Field),
			cmp.Compare(x.Rule, y.Rule), cmp.Compare(x.Severity, y.Severity))
	})
	// One entry a line keeps diffs and merges small.
	text := fmt.Appendf(nil, "{\"version\": %d, \"findings\": [", baselineVersion)
	for i, entry := range b.entries {
		line, err := json.Marshal(entry)
		if err != nil {
			return err
		}
		if i > 0 {
			text = append(text, ',')
		}
		text = append(append(text, "\n  "...), line...)
	}
	return atomicfile.Write(b.path, append(text, "\n]}\n"...))
}

func (b *Baseline) keyOf(p *Placed) baselineKey {
	key := baselineKey{
		File: b.relative(p.Location.File), Kind: p.Object.Kind, Namespace: p.Object.Namespace, Name: p.Object.Name,
		Field: fieldpath.FromSteps(p.namedSteps()), Rule: p.Rule,
	}
	if p.draft.Bundle.Renderer != loader.Plain {
		key.Bundle = b.relative(p.Bundle)
	}
	return key
}

func (b *Baseline) relative(path string) string {
	relative, _ := b.folder.Relative(path)
	return relative
}
