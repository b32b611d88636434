package manifest

import "errors"

// explain finds the cause of a parser's error.
func (p *part) explain(err error) *fault {
	var known *fault
	if errors.As(err, &known) {
		return known
	}
	return &fault{span: p.span, message: err.Error()}
}
