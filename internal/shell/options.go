package shell

import (
	"slices"
	"strings"
)

// options is a command line, split as getopt would.
type options struct {
	args     []word
	flags    []flag
	operands []word
}

// flag is an option as it was given. The value is nil if it has none.
type flag struct {
	name  string
	value *word
}

// parse splits a tool's arguments. A wrapper's own options end at its first operand.
func (t *tool) parse(args []word) options {
	opts := options{args: args}
	for i := 0; i < len(args); i++ {
		text := args[i].text
		isFlag := len(text) > 1 && text[0] == '-'
		switch {
		case text == "--":
			opts.operands = append(opts.operands, args[i+1:]...)
			return opts
		case !isFlag && t.Wraps != nil && len(t.Wraps.Script) == 0:
			opts.operands = args[i:]
			return opts
		case !isFlag:
			opts.operands = append(opts.operands, args[i])
		case opts.addFlag(t, args[i]) && i+1 < len(args):
			i++
			opts.flags[len(opts.flags)-1].value = &args[i]
		}
	}
	return opts
}

// addFlag adds the flags in one argument, and reports whether the next argument is the last one's value.
func (o *options) addFlag(t *tool, arg word) bool {
	name, _, hasValue := strings.Cut(arg.text, "=")
	if name[:min(2, len(name))] == "--" || t.LongFlags || slices.Contains(t.Valued, name) {
		o.flags = append(o.flags, flag{name: name})
		if hasValue {
			value := arg.from(len(name) + 1)
			o.flags[len(o.flags)-1].value = &value
		}
		return !hasValue && slices.Contains(t.Valued, name)
	}
	for i := 1; i < len(arg.text); i++ {
		name := "-" + arg.text[i:i+1]
		o.flags = append(o.flags, flag{name: name})
		valued := slices.Contains(t.Valued, name)
		if i == len(arg.text)-1 {
			return valued
		}
		if valued || slices.Contains(t.Attached, name) {
			value := arg.from(i + 1)
			o.flags[len(o.flags)-1].value = &value
			break
		}
	}
	return false
}

func (o options) has(names []string) bool {
	return slices.ContainsFunc(o.flags, func(f flag) bool { return slices.Contains(names, f.name) })
}

// value returns the last value that was given to any of the named flags.
func (o options) value(names []string) (word, bool) {
	for _, f := range slices.Backward(o.flags) {
		if f.value != nil && slices.Contains(names, f.name) {
			return *f.value, true
		}
	}
	return word{}, false
}
