package render

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"net/http"
	"os"
	"sync"
	"time"
)

// The limits of one render.
const (
	timeLimit = 30 * time.Second
	MaxOutput = 128 << 20
)

// The errors of a render that passes a limit.
var (
	ErrTooSlow  = errors.New("rendering takes more than 30 seconds")
	ErrTooLarge = errors.New("the output is larger than 128 MiB")
)

// Sandbox calls into a rendering library. It turns a panic into an error, and
// keeps the library off the terminal and the network. When ctx ends first, it
// returns the cause and abandons the call, which no library lets it stop.
func Sandbox[T any](ctx context.Context, call func() (T, error)) (T, error) {
	type outcome struct {
		value T
		err   error
	}
	var none T
	if ctx.Err() != nil {
		return none, context.Cause(ctx)
	}
	done := make(chan outcome, 1)
	go func() {
		var result outcome
		defer func() {
			if cause := recover(); cause != nil {
				result.err = fmt.Errorf("the renderer crashed: %v", cause)
			}
			done <- result
		}()
		defer isolate()()
		result.value, result.err = call()
	}()
	select {
	case result := <-done:
		return result.value, result.err
	case <-ctx.Done():
		return none, context.Cause(ctx)
	}
}

// WithTimeLimit returns the context of one render.
func WithTimeLimit(ctx context.Context) (context.Context, context.CancelFunc) {
	return context.WithTimeoutCause(ctx, timeLimit, ErrTooSlow)
}

var isolation struct {
	sync.Mutex
	users   int
	restore func()
}

// isolate replaces process-wide defaults until its last user is done, because
// Kustomize and Helm use them and take no others. Remote references are taken
// out before a render; the transport stops one that the render itself computes.
func isolate() (release func()) {
	isolation.Lock()
	defer isolation.Unlock()
	if isolation.users++; isolation.users == 1 {
		stderr, logOutput, transport := os.Stderr, log.Writer(), http.DefaultTransport
		isolation.restore = func() {
			os.Stderr, http.DefaultTransport = stderr, transport
			log.SetOutput(logOutput)
		}
		// Writes to a nil *os.File fail without harm.
		os.Stderr, http.DefaultTransport = nil, offline{}
		log.SetOutput(io.Discard)
	}
	return func() {
		isolation.Lock()
		defer isolation.Unlock()
		if isolation.users--; isolation.users == 0 {
			isolation.restore()
		}
	}
}

// ErrOffline is what a library gets when it tries to fetch a URL.
var ErrOffline = errors.New("podlint does not use the network")

type offline struct{}

func (offline) RoundTrip(*http.Request) (*http.Response, error) { return nil, ErrOffline }
