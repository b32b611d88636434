package image

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func newTestCatalog(tb testing.TB, options Options) *Catalog {
	tb.Helper()
	catalog, err := NewCatalog(options)
	if err != nil {
		tb.Fatal(err)
	}
	return catalog
}

func TestBuiltInProfiles(t *testing.T) {
	catalog := newTestCatalog(t, Options{})
	claimed := map[string]string{}
	err := fs.WalkDir(builtInFiles, "profiles", func(file string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		p, err := catalog.builtIn.byName[familyOf(file)]()
		if err == nil {
			_, err = catalog.flatten(p, nil)
		}
		if err != nil {
			t.Error(err)
			return nil
		}
		if p.file != file {
			t.Errorf("%s and %s have one name", file, p.file)
		}
		if data, _ := builtInFiles.ReadFile(file); !slices.Equal(scanImages(data), p.Images) {
			t.Errorf("%s: write images as one [flow, list]; the scan found %q", file, scanImages(data))
		}
		if len(p.Facts.Sources) == 0 && len(p.Facts.Unverified) == 0 {
			t.Errorf("%s: name the sources, or mark the facts unverified", file)
		}
		for _, name := range p.Images {
			if other, taken := claimed[indexKey(name)]; taken && other != file {
				t.Errorf("%s and %s both claim %s", file, other, name)
			}
			claimed[indexKey(name)] = file
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestRecognition(t *testing.T) {
	catalog := newTestCatalog(t, Options{})
	for reference, family := range map[string]string{
		"mysql":                                       "mysql",
		"docker.io/mysql:8.4":                         "mysql",
		"index.docker.io/library/mysql:8.4":           "mysql",
		"mirror.example.com:5000/library/mysql:8.4":   "mysql",
		"public.ecr.aws/docker/library/mysql:8.4":     "mysql",
		"mirror.example.com/docker.io/mysql:8.4":      "mysql",
		"mirror.gcr.io/mysql":                         "mysql",
		"arm64v8/mysql:8":                             "mysql",
		"mysql@sha256:" + strings.Repeat("a", 64):     "mysql",
		"example.com/hub/nginxinc/nginx-unprivileged": "nginx-unprivileged",
		"registry.access.redhat.com/ubi9/ubi":         "enterprise-linux",
		"example.com/team/nginx":                      "",
		"example.com/nginx":                           "",
		"team/mysql":                                  "",
		"percona:psmdb-4.4":                           "",
		"mysql:${TAG}":                                "",
	} {
		if got := catalog.Lookup(reference).Family; got != family {
			t.Errorf("%s: family %q, want %q", reference, got, family)
		}
	}
}

func TestInvalidReferences(t *testing.T) {
	for reference, cause := range map[string]string{
		"https://example.com/app:1": "scheme",
		"example.com/Team/app":      "capital",
		"app:":                      "tag is empty",
		"app:1.0+build":             "+",
		"app: 1":                    "white space",
		"app@sha256:abc":            "digest",
		"app:1:2":                   "form",
		"app:V1":                    "",
		"${REGISTRY}/app":           "",
		"gcr.io/PROJECT_ID/app":     "",
		"ko://example.com/cmd/app":  "",
	} {
		got := parseReference(reference).Invalid
		if !strings.Contains(got, cause) || (got == "") != (cause == "") {
			t.Errorf("%s: invalid %q, want %q", reference, got, cause)
		}
	}
}

func TestPrograms(t *testing.T) {
	catalog := newTestCatalog(t, Options{})
	for _, test := range []struct {
		reference, program string
		want               Presence
	}{
		{"busybox:1.36", "/bin/bash", Absent},
		{"busybox:1.36", "sh", Known},
		{"busybox:1.36", "/opt/bash", Possible},
		{"postgres:16-alpine", "bash", Known},
		{"nginx:1.27-alpine", "bash", Absent},
		{"nginx:1.27-alpine", "curl", Known},
		{"nginx@sha256:" + strings.Repeat("a", 64), "bash", Possible},
		{"mariadb:11", "mysqladmin", Absent},
		{"mariadb:10", "mysqladmin", Possible},
		{"example.com/app", "bash", Possible},
		{"gcr.io/distroless/static:nonroot", "sh", Absent},
		{"registry.k8s.io/pause:3.9", "sh", Possible}, // Unverified.
	} {
		if got := catalog.Lookup(test.reference).HasProgram(test.program); got != test.want {
			t.Errorf("%s has %s: %v, want %v", test.reference, test.program, got, test.want)
		}
	}
}

func TestLockOverridesProfile(t *testing.T) {
	locked := map[string]*Config{
		"mysql:8.4": {User: "27", Entrypoint: []string{"/usr/local/bin/docker-entrypoint.sh"}},
		"mysql:8.0": {Entrypoint: []string{"/run.sh"}},
	}
	catalog := newTestCatalog(t, Options{Locked: func(reference string) *Config { return locked[reference] }})
	if img := catalog.Lookup("mysql:8.4"); *img.UserID != 27 || img.Behave(Launch{}) == nil {
		t.Errorf("the same entrypoint should keep the profile and take the user: %+v", img)
	}
	if img := catalog.Lookup("mysql:8.0"); img.Config != locked["mysql:8.0"] || img.Behave(Launch{}) != nil || img.Database {
		t.Errorf("another entrypoint should drop the profile: %+v", img)
	}
}

func profileDir(t *testing.T, content string) []string {
	t.Helper()
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "own.yaml"), []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return []string{dir}
}

func TestOwnProfileWins(t *testing.T) {
	dirs := profileDir(t, "version: 1\nimages:\n- nginx\n- example.com/*\nextends: [nginx]\nconfig: {user: web}\n")
	catalog := newTestCatalog(t, Options{ProfileDirs: dirs})
	for _, reference := range []string{"nginx", "example.com/web:1.27"} {
		if img := catalog.Lookup(reference); img.Family != "own" || img.Config.User != "web" || img.Config.Cmd[0] != "nginx" {
			t.Errorf("%s: %+v", reference, img)
		}
	}
}

func TestOwnProfileErrors(t *testing.T) {
	for content, want := range map[string]string{
		"":                                         `own.yaml:1: a profile starts with "version: 1"`,
		"version: 2\nnew: key":                     "own.yaml:1: profile format 2 needs a newer podlint",
		"version: 1\nconfg: {}":                    "own.yaml:2: unknown key confg",
		"version: 1\nimages: nginx":                "own.yaml:2: this key cannot hold the str `nginx`",
		"version: 1\nextends: [ngnix]":             `own.yaml:2: no profile is named "ngnix"; did you mean "nginx"?`,
		"version: 1\nports:\n- port: evn.PORT":     `own.yaml:3: unknown term "evn.PORT"`,
		"version: 1\nports:\n- speaks: http":       "own.yaml: item 1 of ports needs port",
		"version: 1\nvariants:\n- when: env.A":     "own.yaml:3: a variant can depend only on",
		"version: 1\nvariants:\n- when: tag ~ '['": "own.yaml:3: after ~",
		"version: 1\nvariants:\n- when: (tag":      "own.yaml:3: a parenthesis is not closed",
		"version: 1\nfaults:\n- {kind: oops, when: setup, message: m}": `own.yaml:3: "oops" is not one of`,
		"version: 1\n---\nversion: 1":                                  "a file holds one profile",
	} {
		_, err := NewCatalog(Options{ProfileDirs: profileDir(t, content)})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: error %v, want %q", content, err, want)
		}
	}
}

func BenchmarkStartAndLookUp(b *testing.B) {
	for b.Loop() {
		newTestCatalog(b, Options{}).Lookup("mysql:8.4")
	}
}

func BenchmarkStart(b *testing.B) {
	for b.Loop() {
		newTestCatalog(b, Options{})
	}
}
