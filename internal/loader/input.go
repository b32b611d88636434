package loader

import "github.com/podlint/podlint/internal/loader/manifest"

// Input is everything that a run lints. Its counts leave out what was loaded only as context.
type Input struct {
	// Bundles holds the plain files first, if there are any, and then the rest by name.
	Bundles []*Bundle
	// Files holds every file that was read or is a source of a render, sorted by path.
	Files []*manifest.File
	// FileCount counts the files that were linted, and Skipped the other YAML and JSON files.
	FileCount, Skipped int
	// ObjectCount counts an object that several bundles share once.
	ObjectCount int
	// NotManifests lists the named files that hold no object and belong to no bundle.
	NotManifests []string
	// Unreadable says what could not be read inside a folder. The rest is loaded.
	Unreadable []error

	covers func(file string) bool
}

// Covers reports whether findings in a file were asked for. It is false for
// excluded files, and for those that were loaded only as context.
func (in *Input) Covers(file string) bool {
	return in.covers(file)
}

// countObjects knows an object by where it is written, since overlays rename it.
func (in *Input) countObjects() int {
	type origin struct{ file, kind string }
	most := map[origin]int{}
	total := 0
	for _, bundle := range in.Bundles {
		counts := map[origin]int{}
		for _, document := range bundle.Documents {
			key := origin{document.Path, document.Kind}
			if counts[key]++; counts[key] > most[key] && in.Covers(document.Path) {
				most[key]++
				total++
			}
		}
	}
	return total
}
