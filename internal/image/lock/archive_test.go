package lock

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"errors"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-containerregistry/pkg/name"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/layout"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
)

func dockerArchive(t *testing.T) string {
	t.Helper()
	var out bytes.Buffer
	if err := tarball.Write(must(name.NewTag("web:latest")), testImage("amd64", v1.Config{User: "app"}), &out); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func ociArchive(t *testing.T, imageName string) string {
	t.Helper()
	dir := t.TempDir()
	annotations := layout.WithAnnotations(map[string]string{"org.opencontainers.image.ref.name": imageName})
	var out bytes.Buffer
	writer := tar.NewWriter(&out)
	if err := errors.Join(
		must(layout.Write(dir, empty.Index)).AppendIndex(testIndex("arm64", "amd64"), annotations),
		writer.AddFS(os.DirFS(dir)),
		writer.Close(),
	); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestFile(t *testing.T) {
	var zipped bytes.Buffer
	zipper := gzip.NewWriter(&zipped)
	must(zipper.Write([]byte(dockerArchive(t))))
	if err := zipper.Close(); err != nil {
		t.Fatal(err)
	}
	for kind, test := range map[string]struct{ content, user string }{
		"inspect":     {inspectOutput, "app"},
		"docker save": {dockerArchive(t), "app"},
		"gzipped":     {zipped.String(), "app"},
		"OCI":         {ociArchive(t, "web:latest"), "amd64"},
	} {
		t.Run(kind, func(t *testing.T) {
			l := newLock()
			expect(t, l, must(File(tempFile(t, test.content), DefaultPlatform)), []string{"other", "web"}, "skipped: not in the file", "added")
			if got := l.Config("web").User; got != test.user {
				t.Errorf("user = %q, want %q", got, test.user)
			}
		})
	}
}

func TestFileErrors(t *testing.T) {
	var hollow bytes.Buffer
	writer := tar.NewWriter(&hollow)
	files := fstest.MapFS{"manifest.json": {Data: []byte(`[{"Config": "config.json"}]`)}}
	if err := errors.Join(writer.AddFS(files), writer.Close()); err != nil {
		t.Fatal(err)
	}
	for want, content := range map[string]string{
		"read the archive":        dockerArchive(t)[:520],
		`lacks "config.json"`:     hollow.String(),
		"holds no named image":    ociArchive(t, "latest"),
		"`docker image inspect`:": "plain text",
	} {
		if _, err := File(tempFile(t, content), DefaultPlatform); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("error = %v, want %s", err, want)
		}
	}
}
