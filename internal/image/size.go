package image

import (
	"math"
	"strconv"
	"strings"
)

// ParseSize reads a size as servers and the JVM do: 512m, 1G, 2gb and 1Gi are all powers of 1024.
func ParseSize(text string) (bytes int64, ok bool) {
	text = strings.ToLower(text)
	number := strings.TrimRight(text, "kmgtib")
	amount, err := strconv.ParseFloat(number, 64)
	if unit := text[len(number):]; unit != "" {
		amount *= math.Pow(1024, float64(strings.IndexByte("kmgt", unit[0])+1))
	}
	if err != nil || !(amount > 0 && amount < math.MaxInt64) {
		return 0, false
	}
	return int64(amount), true
}
