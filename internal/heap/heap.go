// Package heap, once imported, puts off the first garbage collection, so that a small run has none.
// It imports nothing of podlint's, and so starts before the libraries that allocate while they start.
package heap

import (
	"os"
	"runtime"
	"runtime/debug"
)

// firstPercent multiplies the runtime's smallest heap of 4 MiB, to 96 MiB.
const firstPercent = 2400

func init() { //nolint:gochecknoinits // main would be too late.
	if os.Getenv("GOGC") != "" {
		return
	}
	usual := debug.SetGCPercent(firstPercent)
	// The first collection frees this, and so restores the usual pace.
	runtime.AddCleanup(new(*byte), func(percent int) { debug.SetGCPercent(percent) }, usual)
}
