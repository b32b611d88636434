package image

import (
	"cmp"
	"fmt"
	"strings"
)

// faults lists those of the profile's faults that certainly hold. They concern the image's own program only.
func (s *scope) faults() []Fault {
	if s.start.program == "" {
		return nil
	}
	var faults []Fault
	judge := *s
	judge.readsSecrets = true
	for _, fact := range s.image.facts.Faults {
		for _, s.each = range orList(fact.Each, []string{""}) {
			judge.each = s.each
			if cause := judge.value(fact.Entry.When); cause.holds() {
				faults = append(faults, s.fault(fact, cause))
			}
		}
	}
	return faults
}

func (s *scope) fault(fact faultFact, cause value) Fault {
	origin := cause.origin
	fill := func(text string) string {
		text = strings.ReplaceAll(text, "{name}", origin.Name)
		return cmp.Or(s.interpolate(text).text(), text)
	}
	evidence := s.evidence("faults", fact.Entry)
	evidence.Log = fill(fact.Entry.Log)
	// The user's own script may export a variable or prepare a file before it starts the server.
	scripted := s.start.scripted && fact.Kind.text != "argument"
	return Fault{
		Evidence: evidence, Origin: origin, Kind: fact.Kind.text,
		Message: fill(fact.Message), Help: fill(fact.Help),
		FirstStart: fact.FirstStart, Survivable: fact.Survivable || scripted,
	}
}

// hiddenFiles reports each needed file that a mount covers and does not supply.
func (s *scope) hiddenFiles() []Fault {
	if s.start.program == "" {
		return nil
	}
	var faults []Fault
	for _, file := range s.image.facts.Files {
		mount := s.mountOver(file.Path)
		if mount == "" || mount == file.Path || s.file(file.Path).presence != Absent || !s.value(file.Entry.When).holds() {
			continue
		}
		faults = append(faults, Fault{
			Evidence: s.evidence("files", file.Entry), Origin: Origin{Path: mount}, Kind: "mount",
			Message:    fmt.Sprintf("the mount at %s hides %s, which the image needs", mount, file.Path),
			Help:       "mount each file by its own subPath, or add the missing file to the volume",
			Survivable: s.start.scripted,
		})
	}
	return faults
}
