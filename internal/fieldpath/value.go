package fieldpath

// In returns what the path leads to in decoded JSON, or nil.
func (p Path) In(value any) any {
	for _, step := range p.Steps() {
		value = step.In(value)
	}
	return value
}

// In returns the entry or item that the step leads to in decoded JSON, or nil.
func (s Step) In(value any) any {
	switch value := value.(type) {
	case map[string]any:
		return value[s.Key]
	case []any:
		if s.IsIndex && 0 <= s.Index && s.Index < len(value) {
			return value[s.Index]
		}
	}
	return nil
}
