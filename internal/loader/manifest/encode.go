package manifest

import (
	"bytes"
	"slices"
)

// entry is a key of a mapping with its value.
type entry struct {
	name       string
	key, value *node
	// merge is the merge key that brought the entry in, if one did.
	merge *node
}

// override is a written entry that a later one replaces.
type override struct{ lost, kept entry }

// encoder writes the JSON that kubectl makes of the documents of one file.
type encoder struct {
	out []byte
	// stack holds the entries of the mappings that are being written.
	stack     []entry
	overrides []override

	// alias is the outermost alias that is being expanded.
	alias *node
	// nodes and aliasedNodes count within a document, expansion within the file.
	nodes, aliasedNodes, expansion int
}

// reset prepares for the next document.
func (e *encoder) reset() {
	*e = encoder{out: e.out[:0], stack: e.stack[:0], expansion: e.expansion}
}

// encode returns the JSON of a value.
func (e *encoder) encode(n *node) ([]byte, error) {
	e.out = e.out[:0]
	err := e.value(n, 0)
	return bytes.Clone(e.out), err
}

// encodeEntries returns the JSON of a mapping with these entries.
func (e *encoder) encodeEntries(entries []entry) ([]byte, error) {
	e.out = e.out[:0]
	err := e.object(entries, 0)
	return bytes.Clone(e.out), err
}

func (e *encoder) value(n *node, depth int) error {
	if err := e.spend(n, depth); err != nil {
		return err
	}
	switch n.kind {
	case aliasNode:
		defer e.expand(n)()
		return e.value(n.anchor, depth)
	case listNode:
		return e.array(n.children, depth)
	case mappingNode:
		base := len(e.stack)
		entries, err := e.entries(n, depth)
		if err == nil {
			err = e.object(entries, depth)
		}
		e.stack = e.stack[:base]
		return err
	default:
		return e.scalar(n)
	}
}

// expand counts what follows as the expansion of an alias, until its result is called.
func (e *encoder) expand(alias *node) (done func()) {
	outer := e.alias
	if outer == nil {
		e.alias = alias
	}
	return func() { e.alias = outer }
}

// spend enforces the limits. Like kubectl, it refuses a large document that is 99% aliases.
func (e *encoder) spend(n *node, depth int) error {
	const overhead = 16
	e.nodes++
	if depth > maxDepth {
		return tooDeep(n.start)
	}
	if e.alias == nil {
		return nil
	}
	e.aliasedNodes++
	e.expansion += len(n.value) + overhead
	if e.expansion > maxExpansion || e.nodes > 1000 && e.aliasedNodes*100 > e.nodes*99 {
		return tooManyAliases(span{e.alias.start, e.alias.start + 1 + len(e.alias.value)})
	}
	return nil
}

func (e *encoder) array(items []node, depth int) error {
	e.out = append(e.out, '[')
	for i := range items {
		if i > 0 {
			e.out = append(e.out, ',')
		}
		if err := e.value(&items[i], depth+1); err != nil {
			return err
		}
	}
	e.out = append(e.out, ']')
	return nil
}

func (e *encoder) object(entries []entry, depth int) error {
	e.out = append(e.out, '{')
	outer := e.alias
	for i, field := range entries {
		if i > 0 {
			e.out = append(e.out, ',')
		}
		if outer == nil {
			e.alias = field.merge
		}
		e.out = append(appendString(e.out, field.name), ':')
		if err := e.value(field.value, depth+1); err != nil {
			return err
		}
	}
	e.alias = outer
	e.out = append(e.out, '}')
	return nil
}

func (e *encoder) scalar(n *node) error {
	value, err := n.scalar()
	switch {
	case err != nil:
		return err
	case value.kind == stringScalar:
		e.out = appendString(e.out, value.text)
	case value.text == "":
		return n.fault("JSON has no infinity or NaN, so kubectl cannot send this number", "put it in quotes if it is meant as a string")
	default:
		e.out = append(e.out, value.text...)
	}
	return nil
}

// entries pushes a mapping's entries on the stack, merged and with only the last of each key, and returns them.
func (e *encoder) entries(n *node, depth int) ([]entry, error) {
	base := len(e.stack)
	if err := e.push(n, nil, depth); err != nil {
		return nil, err
	}
	e.stack = e.stack[:base+len(e.dropRepeated(e.stack[base:]))]
	return slices.Clip(e.stack[base:]), nil
}

func (e *encoder) push(n, merge *node, depth int) error {
	for i := 0; i < len(n.children); i += 2 {
		key, value := &n.children[i], &n.children[i+1]
		if key.isMergeKey() {
			if err := e.pushMerged(key, value, depth); err != nil {
				return err
			}
			continue
		}
		name, err := key.keyName()
		if err == nil {
			err = e.spendKey(key, depth)
		}
		if err != nil {
			return err
		}
		e.stack = append(e.stack, entry{name: name, key: key, value: value, merge: merge})
	}
	return nil
}

func (e *encoder) spendKey(key *node, depth int) error {
	if key.kind == aliasNode {
		defer e.expand(key)()
	}
	return e.spend(key.resolved(), depth)
}

func (e *encoder) pushMerged(key, value *node, depth int) error {
	defer e.expand(key)()
	for _, from := range slices.Backward(value.mergeSources()) {
		mapping := from.resolved()
		if mapping.kind != mappingNode {
			return key.fault("`<<` merges mappings, and its value is not one", "give it an alias of a mapping, or a list of those")
		}
		if err := e.spend(mapping, depth); err != nil {
			return err
		}
		if err := e.push(mapping, key, depth+1); err != nil {
			return err
		}
	}
	return nil
}

// dropRepeated keeps the last entry of each name, in the place of the first.
func (e *encoder) dropRepeated(entries []entry) []entry {
	const fewEnoughToScan = 24
	var index map[string]int
	if len(entries) > fewEnoughToScan {
		index = make(map[string]int, len(entries))
	}
	kept := entries[:0]
	for _, field := range entries {
		at := -1
		if index == nil {
			at = slices.IndexFunc(kept, func(other entry) bool { return other.name == field.name })
		} else if first, seen := index[field.name]; seen {
			at = first
		} else {
			index[field.name] = len(kept)
		}
		if at < 0 {
			kept = append(kept, field)
			continue
		}
		if kept[at].merge == nil && e.alias == nil {
			e.overrides = append(e.overrides, override{lost: kept[at], kept: field})
		}
		kept[at] = field
	}
	return kept
}

// appendString appends valid UTF-8 as a JSON string.
func appendString(out []byte, text string) []byte {
	const hex = "0123456789abcdef"
	out = append(out, '"')
	done := 0
	for i := range len(text) {
		c := text[i]
		if c >= ' ' && c != '"' && c != '\\' {
			continue
		}
		out = append(out, text[done:i]...)
		done = i + 1
		switch {
		case c == '\n':
			out = append(out, `\n`...)
		case c < ' ':
			out = append(out, '\\', 'u', '0', '0', hex[c>>4], hex[c&0xF])
		default:
			out = append(out, '\\', c)
		}
	}
	return append(append(out, text[done:]...), '"')
}
