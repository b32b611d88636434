package image

import (
	"maps"
	"path"
	"slices"
	"strings"
)

// readConfiguration reads the files that one of the profile's paths names.
func (s *scope) readConfiguration(at value) {
	if at.presence == Absent {
		return
	}
	pattern := at.text()
	if !path.IsAbs(pattern) {
		s.options.incomplete = true
		return
	}
	// A file that the user names and does not mount comes from somewhere that cannot be seen.
	if found := s.readMatching(pattern); !found && at.origin != (Origin{}) {
		s.options.incomplete = true
	}
}

func (s *scope) readMatching(pattern string) (found bool) {
	files, complete := s.filesMatching(pattern)
	if !complete || s.scriptMayChange(path.Dir(pattern)) {
		s.options.incomplete = true
		return true
	}
	for _, file := range slices.Sorted(maps.Keys(files)) {
		// Files may include each other.
		if !slices.Contains(s.options.read, file) {
			s.options.read = append(s.options.read, file)
			s.readFile(file, files[file])
		}
	}
	return len(files) > 0
}

func (s *scope) readFile(file, content string) {
	facts := s.options.facts
	settings, ok := readSettings(facts.Format.text, content, facts.Sections)
	s.options.incomplete = s.options.incomplete || !ok
	origin := Origin{}
	if s.mountOver(file) != "" {
		origin.Path = file
	}
	for _, setting := range settings {
		name := optionName(setting.name)
		s.options.put(s.options.files, name, setting.text, origin)
		if !slices.Contains(facts.Include, name) {
			continue
		}
		included := setting.text
		if !path.IsAbs(included) {
			included = path.Join(path.Dir(file), included)
		}
		if strings.HasSuffix(name, "dir") {
			included = path.Join(included, "*")
		}
		s.readMatching(included)
	}
}

// filesMatching returns the mounted files, and the image's own that no mount hides.
func (s *scope) filesMatching(pattern string) (files map[string]string, complete bool) {
	under := pattern
	for strings.Contains(under, "*") {
		under = path.Dir(under)
	}
	mounted, presence := s.readMounted(under)
	files = map[string]string{}
	for _, own := range s.image.facts.Files {
		if globMatches(pattern, own.Path) && s.mountOver(own.Path) == "" {
			files[own.Path] = own.Content
		}
	}
	for file, content := range mounted {
		if globMatches(pattern, file) {
			files[file] = content
		}
	}
	return files, presence == Known || presence == Absent
}
