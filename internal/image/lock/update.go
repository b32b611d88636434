package lock

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/distribution/reference"
)

// maxFetches bounds the requests in flight, to stay clear of registries' rate limits.
const maxFetches = 4

// Source is where the configuration of images comes from.
type Source interface {
	// fetch may return old, the lock's present entry, if that is still right.
	fetch(ctx context.Context, ref reference.Named, old Entry) (Entry, error)
}

// Status says what an update did with one image.
type Status string

// The statuses of an image. One that is skipped, because a file lacks it, or that failed keeps the entry that it had.
const (
	Added     Status = "added"
	Updated   Status = "updated"
	Unchanged Status = "unchanged"
	Skipped   Status = "skipped"
	Failed    Status = "failed"
)

// Outcome is the result of updating one image.
type Outcome struct {
	Name   string
	Status Status
	// Err says why the image was skipped or failed.
	Err error
	// Done counts the outcomes so far, this one included, out of Total.
	Done, Total int
}

// Update reads each named image from source into the lock. It calls progress once
// for each distinct image, in order of name. A failure does not stop the others.
func (l *Lock) Update(ctx context.Context, names []string, source Source, progress func(Outcome)) {
	jobs := l.plan(names)
	queue := make(chan *job, len(jobs))
	for _, j := range jobs {
		queue <- j
	}
	close(queue)
	for range maxFetches {
		go func() {
			for j := range queue {
				if j.err == nil {
					j.entry, j.err = source.fetch(ctx, j.ref, j.entry)
				}
				close(j.done)
			}
		}()
	}
	for i, j := range jobs {
		<-j.done
		progress(Outcome{Name: j.name, Status: l.record(j), Err: j.err, Done: i + 1, Total: len(jobs)})
	}
}

// job is the update of one image. Its entry starts as the lock's.
type job struct {
	name  string
	ref   reference.Named
	entry Entry
	err   error
	done  chan struct{}
}

func (l *Lock) plan(names []string) []*job {
	byName := map[string]*job{}
	for _, name := range names {
		j := &job{name: name, done: make(chan struct{})}
		if ref, err := parseName(name); err != nil {
			j.err = fmt.Errorf("not an image name: %w", err)
		} else {
			j.name, j.ref, j.entry = ref.String(), ref, l.entries[ref.String()]
		}
		byName[j.name] = j
	}
	var jobs []*job
	for _, name := range sortedKeys(byName) {
		jobs = append(jobs, byName[name])
	}
	return jobs
}

func (l *Lock) record(j *job) Status {
	if errors.Is(j.err, errAbsent) {
		return Skipped
	}
	if j.err != nil {
		return Failed
	}
	old, existed := l.entries[j.name]
	entry := redact(j.entry)
	l.set(j.ref, entry)
	switch {
	case !existed:
		return Added
	case reflect.DeepEqual(entry, old):
		return Unchanged
	}
	return Updated
}

// Prune drops the entries of all but the named images, and returns the names that it dropped.
func (l *Lock) Prune(keep []string) []string {
	used := map[string]bool{}
	for _, j := range l.plan(keep) {
		used[j.name] = true
	}
	unused := slices.DeleteFunc(sortedKeys(l.entries), func(name string) bool { return used[name] })
	for _, name := range unused {
		delete(l.entries, name)
	}
	return unused
}
