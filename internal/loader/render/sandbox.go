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
	// An abandoned call stays offline, but podlint gets its terminal back.
	defer silence.use()()
	done := make(chan outcome, 1)
	go func() {
		var result outcome
		defer func() {
			if cause := recover(); cause != nil {
				result.err = fmt.Errorf("the renderer crashed: %v", cause)
			}
			done <- result
		}()
		defer noNetwork.use()()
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

// override replaces a process-wide default for as long as it has users.
// Kustomize and Helm use these defaults, and cannot be given others.
type override struct {
	apply func() (undo func())

	mutex sync.Mutex
	users int
	undo  func()
}

func (o *override) use() (release func()) {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	if o.users++; o.users == 1 {
		o.undo = o.apply()
	}
	return func() {
		o.mutex.Lock()
		defer o.mutex.Unlock()
		if o.users--; o.users == 0 {
			o.undo()
		}
	}
}

var silence = override{apply: func() func() {
	stderr, logOutput := os.Stderr, log.Writer()
	os.Stderr = nil // Writes to a nil *os.File fail without harm.
	log.SetOutput(io.Discard)
	return func() {
		os.Stderr = stderr
		log.SetOutput(logOutput)
	}
}}

// noNetwork stops a fetch whose address the render itself computes. Written ones are taken out before it starts.
var noNetwork = override{apply: func() func() {
	transport := http.DefaultTransport
	http.DefaultTransport = offline{}
	return func() { http.DefaultTransport = transport }
}}

// ErrOffline is what a library gets when it tries to fetch a URL.
var ErrOffline = errors.New("podlint does not use the network")

type offline struct{}

func (offline) RoundTrip(*http.Request) (*http.Response, error) { return nil, ErrOffline }
