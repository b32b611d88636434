package policy

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/podlint/podlint/internal/apiserver"
	"github.com/podlint/podlint/internal/cluster"
	"github.com/podlint/podlint/internal/realpath"
	"github.com/podlint/podlint/internal/suggest"
)

const customGroup = "custom"

// Load returns the built-in rules, and then those in the users' folders.
// Users' rules are compiled at once, so that a mistake shows even where nothing would run them.
func Load(ctx context.Context, folders []string) ([]*Rule, error) {
	rules, err := Builtin()
	if err != nil {
		return nil, err
	}
	for _, folder := range folders {
		custom, err := readFolder(folder)
		if err != nil {
			return nil, err
		}
		for _, rule := range custom {
			if other, err := Find(rules, rule.ID); err == nil {
				if other.IsCustom() && realpath.Of(other.File) == realpath.Of(rule.File) {
					continue // A flag and the configuration may name the same folder.
				}
				return nil, fmt.Errorf("%s: the id %q is taken by %s", rule.File, rule.ID, other.File)
			}
			if err := rule.compileCustom(ctx); err != nil {
				return nil, err
			}
			rules = append(rules, rule)
		}
	}
	return rules, nil
}

// readFolder takes each rule.rego for a rule, and the other modules for their libraries.
func readFolder(folder string) ([]*Rule, error) {
	var rules []*Rule
	libraries := map[string]string{}
	// The trailing separator follows a folder that is a link.
	err := filepath.WalkDir(folder+string(filepath.Separator), func(file string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || filepath.Ext(file) != ".rego" || strings.HasSuffix(file, "_test.rego") {
			return err
		}
		source, err := os.ReadFile(file)
		if err != nil {
			return err
		}
		if entry.Name() != ruleFile {
			libraries[file] = string(source)
			return nil
		}
		rule, err := newCustomRule(folder, file, string(source), libraries)
		rules = append(rules, rule)
		return err
	})
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) {
		err = fmt.Errorf("no such folder of policies: %q", folder)
	}
	if err == nil && len(rules) == 0 {
		err = fmt.Errorf("no rule in %s: a rule is a folder, named for its id, that holds a %s", folder, ruleFile)
	}
	return rules, err
}

func newCustomRule(folder, file, source string, libraries map[string]string) (*Rule, error) {
	absolute, err := filepath.Abs(file)
	if err != nil {
		return nil, err
	}
	rule := &Rule{File: file, source: strings.TrimPrefix(source, "\ufeff"), libraries: libraries}
	rule.ID, rule.Group = filepath.Base(filepath.Dir(absolute)), customGroup
	if parent, err := filepath.Rel(folder, filepath.Dir(filepath.Dir(file))); err == nil && parent != "." && filepath.IsLocal(parent) {
		rule.Group = filepath.Base(parent)
	}
	if err := rule.readMetadata(); err != nil {
		return nil, err
	}
	if len(rule.subjects) == 0 {
		return nil, fmt.Errorf("%s:1: METADATA needs custom.subject: container, pod, object or a kind", file)
	}
	for _, subject := range rule.subjects {
		if err := checkSubject(subject); err != nil {
			return nil, fmt.Errorf("%s:1: %w", file, err)
		}
	}
	return rule, nil
}

// checkSubject takes an unknown kind for a custom one, unless it is a slip away from a built-in kind.
func checkSubject(subject string) error {
	known := []string{cluster.ContainerSubject, cluster.PodSubject, cluster.ObjectSubject}
	for _, resource := range apiserver.Resources() {
		known = append(known, resource.Kind)
	}
	mistyped := subject == strings.ToLower(subject) || slices.ContainsFunc(known, func(kind string) bool { return suggest.IsTypo(subject, kind) })
	if mistyped && !slices.Contains(known, subject) {
		return fmt.Errorf("the subject %q is not container, pod, object or a kind%s", subject, suggest.DidYouMean(subject, known))
	}
	return nil
}
