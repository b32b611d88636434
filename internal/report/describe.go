package report

import (
	"fmt"

	"github.com/podlint/podlint/internal/finding"
)

// detail is one of the remarks that follow a finding's message.
type detail struct{ name, text string }

func details(f *finding.Finding) []detail {
	var list []detail
	if f.Bundle != "" && f.Bundle != "." {
		list = append(list, detail{"bundle", f.Bundle})
	}
	if f.Symptom != "" {
		list = append(list, detail{"symptom", f.Symptom})
	}
	if f.Help != "" {
		list = append(list, detail{"help", f.Help})
	}
	return list
}

// position spells a location as editors and terminals link it.
func position(at finding.Location) string {
	if at.Line < 1 {
		return at.File
	}
	return fmt.Sprintf("%s:%d:%d", at.File, at.Line, max(at.Column, 1))
}

func describeObject(object finding.Object) string {
	if object.Namespace == "" {
		return fmt.Sprintf("%s %q", object.Kind, object.Name)
	}
	return fmt.Sprintf("%s %q", object.Kind, object.Namespace+"/"+object.Name)
}
