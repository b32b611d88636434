package image

import (
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// setting is one line of a configuration file.
type setting struct{ name, text string }

// readSettings is not ok when the content does not parse.
func readSettings(format, content string, sections []string) (settings []setting, ok bool) {
	switch format {
	case "ini":
		return readINI(content, sections), true
	case "nginx":
		return readNginx(content)
	case "yaml":
		return readYAML(content)
	}
	return readDirectives(content), true
}

// readINI keeps the named sections. With none named it keeps all, as "section.key".
func readINI(content string, sections []string) []setting {
	var settings []setting
	section := ""
	for line := range strings.Lines(content) {
		line, _, _ = strings.Cut(line, "#")
		line = strings.TrimSpace(line)
		name, text, _ := strings.Cut(line, "=")
		switch {
		case line == "" || line[0] == ';':
		case line[0] == '[':
			section = strings.Trim(line, "[] ")
		case line[0] == '!':
			settings = append(settings, readDirectives(line[1:])...)
		case section == "" || slices.Contains(sections, section):
			settings = append(settings, setting{strings.TrimSpace(name), unquote(text)})
		case len(sections) == 0:
			settings = append(settings, setting{section + "." + strings.TrimSpace(name), unquote(text)})
		}
	}
	return settings
}

// readDirectives takes "name value" and "name = value" lines.
func readDirectives(content string) []setting {
	var settings []setting
	for line := range strings.Lines(content) {
		line, _, _ = strings.Cut(line, " #")
		line = strings.TrimSpace(line)
		if line == "" || line[0] == '#' {
			continue
		}
		end := strings.IndexAny(line+" ", " \t=")
		settings = append(settings, setting{line[:end], unquote(strings.TrimLeft(line[end:], " \t="))})
	}
	return settings
}

func unquote(text string) string { return strings.Trim(text, " \t\"'") }

// readNginx flattens blocks. A server with no listen directive has port 80.
func readNginx(content string) (settings []setting, ok bool) {
	var blocks []string
	listens := false
	for statement, end := range nginxStatements(content) {
		name, text, _ := strings.Cut(statement, " ")
		if name != "" {
			settings = append(settings, setting{name, text})
		}
		switch {
		case end == '{':
			blocks = append(blocks, name)
			listens = listens && name != "server"
		case end == '}' && len(blocks) == 0:
			return settings, false
		case end == '}':
			if blocks[len(blocks)-1] == "server" && !listens {
				settings = append(settings, setting{"listen", "80"})
			}
			blocks = blocks[:len(blocks)-1]
		case name == "listen":
			listens = true
		}
	}
	return settings, len(blocks) == 0
}

// nginxStatements yields the words before each ; { or } with that character, without quotes and comments.
func nginxStatements(content string) iter.Seq2[string, rune] {
	return func(yield func(string, rune) bool) {
		var words strings.Builder
		var until, previous rune // until ends the quotation or comment that is open.
		for _, r := range content {
			startsWord := previous == 0 || strings.ContainsRune(" \t\n;{}", previous)
			switch {
			case until != 0 && r == until && previous != '\\':
				until = 0
			case until == '\n':
			case until != 0:
				words.WriteRune(r)
			case r == '#' && startsWord:
				until = '\n'
			case (r == '"' || r == '\'') && startsWord:
				until = r
			case r == '{' && previous == '$':
				until = '}'
			case r == ';' || r == '{' || r == '}':
				if !yield(strings.Join(strings.Fields(words.String()), " "), r) {
					return
				}
				words.Reset()
			default:
				words.WriteRune(r)
			}
			previous = r
		}
	}
}

// readYAML flattens mappings to dotted names, and lists to comma-separated text.
func readYAML(content string) (settings []setting, ok bool) {
	var root map[string]any
	if yaml.Unmarshal([]byte(content), &root) != nil {
		return nil, false
	}
	return flattenYAML("", root), true
}

func flattenYAML(prefix string, mapping map[string]any) []setting {
	var settings []setting
	for _, key := range slices.Sorted(maps.Keys(mapping)) {
		switch item := mapping[key].(type) {
		case nil:
		case map[string]any:
			settings = append(settings, flattenYAML(prefix+key+".", item)...)
		case []any:
			texts := make([]string, len(item))
			for i, element := range item {
				texts[i] = fmt.Sprint(element)
			}
			settings = append(settings, setting{prefix + key, strings.Join(texts, ",")})
		default:
			settings = append(settings, setting{prefix + key, fmt.Sprint(item)})
		}
	}
	return settings
}
