package lock

import (
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-containerregistry/pkg/authn"
	"github.com/google/go-containerregistry/pkg/name"
	"github.com/google/go-containerregistry/pkg/registry"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/remote"
)

const testUser, testPassword = "tester", "open-sesame"

// testRegistry is a registry on loopback that demands a password.
type testRegistry struct {
	host string
	// manifestGets counts what Docker Hub counts as a pull.
	manifestGets atomic.Int32
	// intercept may answer a request in the registry's place.
	intercept atomic.Pointer[func(http.ResponseWriter, *http.Request) bool]
}

func startRegistry(t *testing.T) *testRegistry {
	t.Helper()
	r := &testRegistry{}
	backend := registry.New(registry.Logger(log.New(io.Discard, "", 0)))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		if user, password, _ := request.BasicAuth(); user != testUser || password != testPassword {
			w.Header().Set("WWW-Authenticate", `Basic realm="test"`)
			w.WriteHeader(http.StatusUnauthorized)
			return
		}
		if intercept := r.intercept.Load(); intercept != nil && (*intercept)(w, request) {
			return
		}
		if request.Method == http.MethodGet && strings.Contains(request.URL.Path, "/manifests/") {
			r.manifestGets.Add(1)
		}
		backend.ServeHTTP(w, request)
	}))
	t.Cleanup(server.Close)
	r.host = server.Listener.Addr().String()
	r.logIn(t, testPassword)
	return r
}

func (r *testRegistry) logIn(t *testing.T, password string) {
	t.Helper()
	dir := t.TempDir()
	config := fmt.Sprintf(`{"auths": {%q: {"username": %q, "password": %q}}}`, r.host, testUser, password)
	if err := os.WriteFile(filepath.Join(dir, "config.json"), []byte(config), 0o600); err != nil {
		t.Fatal(err)
	}
	t.Setenv("DOCKER_CONFIG", dir)
}

func (r *testRegistry) push(t *testing.T, repository string, content remote.Taggable) string {
	t.Helper()
	full := r.host + "/" + repository
	if err := remote.Push(must(name.ParseReference(full)), content, remote.WithAuthFromKeychain(authn.DefaultKeychain)); err != nil {
		t.Fatal(err)
	}
	return full
}

func testImage(architecture string, config v1.Config) v1.Image {
	return must(mutate.ConfigFile(empty.Image, &v1.ConfigFile{OS: "linux", Architecture: architecture, Config: config}))
}

// testIndex has an image for each architecture, whose user is named after it, behind an attestation.
func testIndex(architectures ...string) v1.ImageIndex {
	images := []mutate.IndexAddendum{{Add: empty.Image, Descriptor: v1.Descriptor{Platform: &v1.Platform{OS: "unknown", Architecture: "unknown"}}}}
	for _, architecture := range architectures {
		images = append(images, mutate.IndexAddendum{
			Add:        testImage(architecture, v1.Config{User: architecture}),
			Descriptor: v1.Descriptor{Platform: &v1.Platform{OS: "linux", Architecture: architecture}},
		})
	}
	return mutate.AppendManifests(empty.Index, images...)
}

func onPlatform(platform string) Source {
	return must(Registries(RegistryOptions{Platform: platform, Timeout: time.Minute}))
}

// expect updates the lock, and checks that each outcome, spelt "status: error", starts as wanted.
func expect(t *testing.T, l *Lock, source Source, names []string, want ...string) {
	t.Helper()
	var got []string
	l.Update(t.Context(), names, source, func(o Outcome) { got = append(got, fmt.Sprintf("%s: %v", o.Status, o.Err)) })
	if !slices.EqualFunc(got, want, strings.HasPrefix) {
		t.Fatalf("outcomes = %q, want %q", got, want)
	}
}

func TestUpdateFromRegistry(t *testing.T) {
	r, l := startRegistry(t), newLock()
	web := r.push(t, "web:latest", testImage("amd64", v1.Config{Cmd: []string{"old"}, Env: []string{"TOKEN=abc"}}))
	names := []string{web, r.host + "/web", r.host + "/absent:1"}
	expect(t, l, onPlatform(DefaultPlatform), names, "failed: the registry has no such image", "added")
	if got := l.Config(web); got.Cmd[0] != "old" || got.Env[0] != "TOKEN=REDACTED" {
		t.Errorf("config = %+v", got)
	}

	r.manifestGets.Store(0)
	expect(t, l, onPlatform(DefaultPlatform), []string{web}, "unchanged")
	if pulls := r.manifestGets.Load(); pulls != 0 {
		t.Errorf("an unchanged image cost %d pulls", pulls)
	}

	rebuilt := testImage("amd64", v1.Config{Cmd: []string{"new"}})
	r.push(t, "web:latest", rebuilt)
	pinned := r.host + "/web:other@" + must(rebuilt.Digest()).String()
	expect(t, l, onPlatform(DefaultPlatform), []string{web, pinned}, "updated", "added")

	r.logIn(t, "wrong")
	expect(t, l, onPlatform(DefaultPlatform), []string{web}, "failed: access denied")
	if got := l.Config(web); got.Cmd[0] != "new" {
		t.Errorf("after a failure, config = %+v", got)
	}
}

func TestUpdateChoosesPlatform(t *testing.T) {
	r, l := startRegistry(t), newLock()
	multi, single := r.push(t, "multi:1", testIndex("arm64", "amd64")), r.push(t, "single:1", testIndex("arm64"))
	expect(t, l, onPlatform(DefaultPlatform), []string{multi, single}, "added", "added")
	if a, b := l.Config(multi).User, l.Config(single).User; a != "amd64" || b != "arm64" {
		t.Errorf("chose %s and %s", a, b)
	}
	expect(t, l, onPlatform("linux/arm64"), []string{multi}, "updated")
	expect(t, l, onPlatform("linux/s390x"), []string{multi}, "failed: no image for linux/s390x, only for linux/arm64, linux/amd64")
}

func TestUpdateRetriesAndTimesOut(t *testing.T) {
	r := startRegistry(t)
	web := r.push(t, "web:1", testImage("amd64", v1.Config{}))
	var refused atomic.Bool
	r.intercept.Store(new(func(w http.ResponseWriter, request *http.Request) bool {
		if strings.Contains(request.URL.Path, "/silent/") {
			<-request.Context().Done()
			return true
		}
		if strings.Contains(request.URL.Path, "/manifests/") && !refused.Swap(true) {
			w.WriteHeader(http.StatusServiceUnavailable)
			return true
		}
		return false
	}))
	expect(t, newLock(), onPlatform(DefaultPlatform), []string{web}, "added")
	impatient := must(Registries(RegistryOptions{Platform: DefaultPlatform, Timeout: 50 * time.Millisecond}))
	expect(t, newLock(), impatient, []string{r.host + "/silent:1", "${IMAGE}"}, "failed: not an image name", "failed: no answer from")
}

func TestPlainHTTPNeedsConsent(t *testing.T) {
	r := must(Registries(RegistryOptions{Platform: DefaultPlatform, Timeout: time.Minute, Insecure: []string{"lab.example:5000"}})).(*registries)
	for image, want := range map[string]bool{
		"lab.example:5000/web": true, "localhost/web": true, "127.0.0.1:5000/web": true,
		"lab.example/web": false, "10.0.0.1:5000/web": false, "web": false,
	} {
		// locate makes no request.
		if puller, _, err := r.locate(must(parseName(image))); err != nil || (puller == r.insecure) != want {
			t.Errorf("%s: error %v, want plain HTTP = %t", image, err, want)
		}
	}
	client := http.Client{Transport: httpsOnly{http.DefaultTransport}}
	if response, err := client.Get("http://" + startRegistry(t).host); err == nil {
		defer response.Body.Close()
		t.Error("a plain HTTP request was sent")
	}
}
