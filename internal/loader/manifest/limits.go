package manifest

const (
	// MaxSize is the largest file that is read, in bytes.
	MaxSize = 128 << 20
	// maxDepth is how far mappings and lists may nest.
	maxDepth = 1000
	// maxExpansion is how many bytes the aliases of one file may add to it.
	maxExpansion = 16 << 20
)

// fault is a reason why kubectl would refuse a part of a file.
type fault struct {
	span
	message, help string
	// other is a line that may be the wrong one instead.
	other span
	// limit marks text that is refused for its size, whatever it holds.
	limit bool
}

func (f *fault) Error() string { return f.message }

func tooDeep(offset int) *fault {
	return &fault{
		span:    span{offset, offset + 1},
		message: "mappings and lists are nested more than 1000 deep",
		help:    "flatten the value, or exclude the file",
		limit:   true,
	}
}

func tooManyAliases(at span) *fault {
	return &fault{
		span:    at,
		message: "aliases expand to far more than the file holds",
		help:    "do not nest aliases within anchors that are themselves repeated",
		limit:   true,
	}
}
