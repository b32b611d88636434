package fix

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/podlint/podlint/internal/loader/manifest"
)

// fileMode is a number that people read in octal.
type fileMode int64

// spell writes a value, a string in the given style if that style can hold it.
func spell(value any, style manifest.Style, inFlow bool) string {
	switch value := value.(type) {
	case string:
		return spellString(value, style, inFlow)
	case fileMode:
		return fmt.Sprintf("%#o", int64(value))
	case []string:
		items := make([]string, len(value))
		for i, item := range value {
			items[i] = doubleQuoted(item)
		}
		return "[" + strings.Join(items, ", ") + "]"
	}
	return fmt.Sprint(value)
}

func spellString(text string, style manifest.Style, inFlow bool) string {
	switch {
	case strings.ContainsFunc(text, func(r rune) bool { return !strconv.IsPrint(r) }):
		return doubleQuoted(text)
	case style == manifest.SingleQuoted:
		return "'" + strings.ReplaceAll(text, "'", "''") + "'"
	case style != manifest.DoubleQuoted && canBePlain(text, inFlow):
		return text
	}
	return doubleQuoted(text)
}

// canBePlain errs towards quotes.
func canBePlain(text string, inFlow bool) bool {
	if !manifest.IsPlainString(text) || inFlow && strings.ContainsAny(text, ",[]{}?:") {
		return false
	}
	body := strings.TrimLeft(text, "-")
	startsSafely := strings.IndexFunc(body, func(r rune) bool {
		return unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune("/._$", r)
	}) == 0
	return startsSafely && !strings.HasSuffix(text, " ") && !strings.Contains(text+" ", ": ") && !strings.Contains(text, " #")
}

// doubleQuoted uses only the escapes that JSON and YAML share.
func doubleQuoted(text string) string {
	quoted := []byte{'"'}
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			quoted = append(quoted, '\\', byte(r))
		case r == '\n':
			quoted = append(quoted, `\n`...)
		case !strconv.IsPrint(r) && r <= 0xFFFF:
			quoted = fmt.Appendf(quoted, `\u%04x`, r)
		default:
			quoted = append(quoted, string(r)...)
		}
	}
	return string(append(quoted, '"'))
}
