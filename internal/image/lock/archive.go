package lock

import (
	"archive/tar"
	"bufio"
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/distribution/reference"
	v1 "github.com/google/go-containerregistry/pkg/v1"
)

const (
	// maxDocument is the largest manifest that registries accept; maxDocuments bounds an archive's JSON in all.
	maxDocument  = 4 << 20
	maxDocuments = 256 << 20
	// maxIndexDepth stops an index that leads back to itself.
	maxIndexDepth = 8
)

// errAbsent is the failure of an image that a file does not hold.
var errAbsent = errors.New("not in the file")

// File returns a Source that holds the images of one file: the output of
// `docker image inspect`, or a `docker save` or OCI archive, plain or gzipped.
func File(name, platform string) (Source, error) {
	want, err := parsePlatform(platform)
	if err != nil {
		return nil, err
	}
	file, err := os.Open(name)
	if err != nil {
		return nil, fmt.Errorf("read images: %w", err)
	}
	defer file.Close()

	l, err := readImages(bufio.NewReader(file), want)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return l, nil
}

func (l *Lock) fetch(_ context.Context, ref reference.Named, _ Entry) (Entry, error) {
	if entry, found := l.find(ref); found {
		return entry, nil
	}
	return Entry{}, errAbsent
}

// readImages reads its input once, so that it may be a pipe.
func readImages(input *bufio.Reader, platform v1.Platform) (*Lock, error) {
	if hasMagic(input, 0, "\x1f\x8b") {
		unzipped, err := gzip.NewReader(input)
		if err != nil {
			return nil, err
		}
		input = bufio.NewReader(unzipped)
	}
	if !hasMagic(input, 257, "ustar") {
		data, err := io.ReadAll(io.LimitReader(input, maxDocuments))
		if err != nil {
			return nil, err
		}
		return parseText(data, parseInspect)
	}
	files, err := readArchive(tar.NewReader(input))
	if err != nil {
		return nil, fmt.Errorf("read the archive: %w", err)
	}
	return files.images(platform)
}

func hasMagic(input *bufio.Reader, offset int, magic string) bool {
	head, err := input.Peek(offset + len(magic))
	return err == nil && bytes.HasSuffix(head, []byte(magic))
}

// archive holds the JSON files of an image archive by path. Nothing is unpacked to disk.
type archive map[string][]byte

func readArchive(reader *tar.Reader) (archive, error) {
	files, total := archive{}, 0
	for {
		header, err := reader.Next()
		if errors.Is(err, io.EOF) {
			return files, nil
		} else if err != nil {
			return nil, err
		}
		if header.Size > maxDocument {
			continue
		}
		data, err := io.ReadAll(reader)
		if err != nil {
			return nil, err
		}
		if !json.Valid(data) {
			continue
		}
		if total += len(data); total > maxDocuments {
			return nil, fmt.Errorf("more than %d MiB of JSON", maxDocuments>>20)
		}
		files[path.Clean(header.Name)] = data
	}
}

// images reads both layouts. Recent Docker writes both at once, and the OCI one, which has digests and platforms, wins.
func (a archive) images(platform v1.Platform) (*Lock, error) {
	l := newLock()
	if a["manifest.json"] != nil {
		if err := a.addSaved(l); err != nil {
			return nil, err
		}
	}
	if a["index.json"] != nil {
		if err := a.addOCI(l, platform); err != nil {
			return nil, err
		}
	}
	if len(l.entries) == 0 {
		return nil, errors.New("the archive holds no named image: save it by its full name, as in `docker save NAME:TAG`")
	}
	return l, nil
}

func (a archive) addSaved(l *Lock) error {
	var saved []struct {
		Config   string
		RepoTags []string
	}
	if err := a.decode("manifest.json", &saved); err != nil {
		return err
	}
	for _, img := range saved {
		entry, err := a.config(path.Clean(img.Config), "")
		if err != nil {
			return err
		}
		for _, name := range img.RepoTags {
			if ref, err := parseName(name); err == nil {
				l.set(ref, entry)
			}
		}
	}
	return nil
}

func (a archive) addOCI(l *Lock, platform v1.Platform) error {
	var index v1.IndexManifest
	if err := a.decode("index.json", &index); err != nil {
		return err
	}
	for _, top := range index.Manifests {
		name := cmp.Or(top.Annotations["io.containerd.image.name"], top.Annotations["org.opencontainers.image.ref.name"])
		ref, err := parseName(name)
		if err != nil || !strings.ContainsAny(name, "/:") { // The OCI annotation often holds a tag alone.
			continue
		}
		config, err := a.configOf(top, platform)
		if err != nil {
			return fmt.Errorf("%s: %w", ref, err)
		}
		entry, err := a.config(config, top.Digest.String())
		if err != nil {
			return fmt.Errorf("%s: %w", ref, err)
		}
		l.set(ref, entry)
	}
	return nil
}

// configOf follows indexes down to an image, and returns the path of its configuration.
func (a archive) configOf(descriptor v1.Descriptor, platform v1.Platform) (string, error) {
	for range maxIndexDepth {
		var node struct {
			Config    *v1.Descriptor
			Manifests []v1.Descriptor
		}
		err := a.decode(blobPath(descriptor), &node)
		if err != nil {
			return "", err
		}
		if node.Config != nil {
			return blobPath(*node.Config), nil
		}
		// An archive keeps the whole index, but only the platforms that were pulled.
		present := slices.DeleteFunc(node.Manifests, func(m v1.Descriptor) bool { return a[blobPath(m)] == nil })
		if descriptor, err = choose(present, platform); err != nil {
			return "", err
		}
	}
	return "", errors.New("its indexes nest too deeply")
}

func (a archive) config(name, digest string) (Entry, error) {
	var blob json.RawMessage
	if err := a.decode(name, &blob); err != nil {
		return Entry{}, err
	}
	return parseConfig(blob, digest)
}

func (a archive) decode(name string, target any) error {
	data, found := a[name]
	if !found {
		return fmt.Errorf("the archive lacks %q", name)
	}
	if err := json.Unmarshal(data, target); err != nil {
		return fmt.Errorf("%q in the archive: %w", name, explainJSON(data, err))
	}
	return nil
}

func blobPath(descriptor v1.Descriptor) string {
	return path.Join("blobs", descriptor.Digest.Algorithm, descriptor.Digest.Hex)
}
