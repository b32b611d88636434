package loader

import (
	"context"
	"path/filepath"
	"slices"

	"github.com/podlint/podlint/internal/loader/manifest"
	"github.com/podlint/podlint/internal/loader/source"
	"github.com/podlint/podlint/internal/loader/walk"
	"github.com/podlint/podlint/internal/parallel"
)

// Load reads files, folders and "-" into bundles. It fails when a path that the user gave cannot be read.
func Load(ctx context.Context, paths []string, options Options) (*Input, error) {
	if options.Skip == nil {
		options.Skip = func(string) bool { return false }
	}
	names, err := source.NewNames(len(paths) > 0 && filepath.IsAbs(paths[0]))
	if err != nil {
		return nil, err
	}
	store := source.NewStore(names, options.Progress)
	args, err := resolveArguments(store, paths, options.Stdin)
	if err != nil {
		return nil, err
	}
	walker := walk.New(names, options.Skip)
	for _, folder := range args.folders {
		walker.AddTree(ctx, folder)
	}
	for _, path := range slices.Concat(args.files, args.streams) {
		if _, err := store.Bytes(path); err != nil {
			return nil, err
		}
		walker.AddFile(path)
	}
	input := &Input{covers: func(file string) bool { return !options.Skip(file) }}
	for _, failure := range walker.Failures {
		input.Unreadable = append(input.Unreadable, failure.Err)
	}
	parallel.Map(walker.Files, func(path string) *manifest.File {
		file, _ := store.File(path)
		return file
	})
	plain := &Bundle{Name: "."}
	for _, path := range walker.Files {
		file, err := store.File(path)
		switch {
		case err != nil:
			input.Unreadable = append(input.Unreadable, err)
		case len(file.Documents)+len(file.Findings) > 0:
			input.FileCount++
			plain.Documents = append(plain.Documents, file.Documents...)
			plain.Findings = append(plain.Findings, file.Findings...)
			if file.Unread {
				plain.Gaps = append(plain.Gaps, file.Path+" could not be read in full")
			}
		case slices.Contains(args.files, path):
			input.NotManifests = append(input.NotManifests, file.Path)
		default:
			input.Skipped++
		}
	}
	input.Bundles, input.Files = []*Bundle{plain}, store.Files()
	input.ObjectCount = input.countObjects()
	return input, ctx.Err()
}
