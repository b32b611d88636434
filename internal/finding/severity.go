package finding

import (
	"fmt"
	"slices"
)

// Severity says how strong the evidence for a finding is.
type Severity int

const (
	// Note is advice, or an absence with no evidence.
	Note Severity = iota + 1
	// Warning has positive evidence, though something outside the files could still save it.
	Warning
	// Error is a failure that the files prove.
	Error
)

var severityNames = []string{"", "note", "warning", "error"}

// ParseSeverity reads "error", "warning" or "note".
func ParseSeverity(name string) (Severity, error) {
	if i := slices.Index(severityNames, name); i > 0 {
		return Severity(i), nil
	}
	return 0, fmt.Errorf("unknown severity %q: use error, warning or note", name)
}

func (s Severity) String() string { return severityNames[s] }

// MarshalText implements encoding.TextMarshaler.
func (s Severity) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (s *Severity) UnmarshalText(text []byte) (err error) {
	*s, err = ParseSeverity(string(text))
	return err
}
