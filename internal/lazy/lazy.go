// Package lazy keeps work out of start-up.
package lazy

import (
	"regexp"
	"sync"
)

// Regexp returns an expression that is compiled when first used, since most runs use few.
func Regexp(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
