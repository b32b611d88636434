package lock

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/distribution/reference"
	v1 "github.com/google/go-containerregistry/pkg/v1"
)

// imageConfig is the part of an image's configuration that the lock keeps. Keys match in
// any case, so it decodes both an OCI config blob and an item of `docker image inspect`.
type imageConfig struct {
	OS, Architecture, Variant string
	Config                    *struct {
		User, WorkingDir     string
		Entrypoint, Cmd, Env []string
		Volumes              map[string]struct{}
	}
}

type inspected struct {
	imageConfig
	RepoTags, RepoDigests []string
}

func (c *imageConfig) entry(digest string) Entry {
	platform := v1.Platform{OS: c.OS, Architecture: c.Architecture, Variant: c.Variant}
	entry := Entry{Digest: digest, Platform: platform.String()}
	if c.Config != nil {
		entry.User, entry.WorkingDir = c.Config.User, c.Config.WorkingDir
		entry.Entrypoint, entry.Cmd, entry.Env = c.Config.Entrypoint, c.Config.Cmd, c.Config.Env
		entry.Volumes = sortedKeys(c.Config.Volumes)
	}
	return entry
}

// parseConfig reads an image's config blob.
func parseConfig(blob []byte, digest string) (Entry, error) {
	var config imageConfig
	if err := json.Unmarshal(blob, &config); err != nil {
		return Entry{}, fmt.Errorf("the image's configuration: %w", explainJSON(blob, err))
	}
	if config.OS == "" && config.Config == nil {
		return Entry{}, errors.New("not a container image")
	}
	return config.entry(digest), nil
}

// parseInspect reads the output of one or several runs of `docker image inspect`.
func parseInspect(data []byte) (*Lock, error) {
	images, err := decodeInspected(data)
	if err != nil {
		return nil, fmt.Errorf("not the output of `docker image inspect`: %w", explainJSON(data, err))
	}
	l := newLock()
	for _, img := range images {
		for _, name := range slices.Concat(img.RepoTags, img.RepoDigests) {
			// Docker lists an image that has lost its name as <none>:<none>.
			if ref, err := parseName(name); err == nil && img.Config != nil {
				l.set(ref, img.entry(img.digestOf(ref)))
			}
		}
	}
	if len(l.entries) == 0 {
		return nil, errors.New("holds no named image: expected the output of `docker image inspect NAME...`")
	}
	return l, nil
}

// decodeInspected reads a stream of lists, or of the single items that `--format '{{json .}}'` prints.
func decodeInspected(data []byte) ([]inspected, error) {
	var images []inspected
	decoder := json.NewDecoder(bytes.NewReader(data))
	for {
		var batch []inspected
		var target any = &batch
		if !bytes.HasPrefix(bytes.TrimSpace(data[decoder.InputOffset():]), []byte("[")) {
			batch = make([]inspected, 1)
			target = &batch[0]
		}
		if err := decoder.Decode(target); errors.Is(err, io.EOF) {
			return images, nil
		} else if err != nil {
			return nil, err
		}
		images = append(images, batch...)
	}
}

// digestOf returns the digest that the image has in ref's repository, if Docker knows one.
func (i *inspected) digestOf(ref reference.Named) string {
	if pinned, ok := ref.(reference.Digested); ok {
		return pinned.Digest().String()
	}
	for _, name := range i.RepoDigests {
		if other, err := parseName(name); err == nil && other.Name() == ref.Name() {
			_, digest, _ := strings.Cut(name, "@")
			return digest
		}
	}
	return ""
}

func sortedKeys[V any](m map[string]V) []string {
	return slices.Sorted(maps.Keys(m))
}
