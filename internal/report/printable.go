package report

import (
	"fmt"
	"strings"
	"unicode"
)

// Printable makes users' text safe to print within one line. Line breaks and tabs become spaces;
// terminal escapes, bidirectional controls and CI log commands are spelt out.
func Printable(text string) string {
	text = strings.TrimSpace(text)
	var out strings.Builder
	out.Grow(len(text))
	for i, r := range text {
		if r == '\n' || r == '\t' {
			out.WriteByte(' ')
		} else if escaped := escape(text, i, r); escaped != "" {
			out.WriteString(escaped)
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}

// escape returns the spelling of the rune at text[i] if it is unsafe to print, else "".
func escape(text string, i int, r rune) string {
	switch {
	case unicode.IsGraphic(r) && !opensLogCommand(text, i):
		return ""
	case r <= 0xff:
		return fmt.Sprintf(`\x%02x`, r)
	case r <= 0xffff:
		return fmt.Sprintf(`\u%04x`, r)
	}
	return fmt.Sprintf(`\U%08x`, r)
}

// opensLogCommand reports whether text[i] is the bracket of "##[" or "##vso[",
// which GitHub Actions and Azure Pipelines obey anywhere in a line.
func opensLogCommand(text string, i int) bool {
	return text[i] == '[' && (strings.HasSuffix(text[:i], "##") || strings.HasSuffix(text[:i], "##vso"))
}
