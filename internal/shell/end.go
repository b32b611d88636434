package shell

// End is how a process ends, with the call that decides it.
type End struct {
	Kind  EndKind `json:"kind"`
	Cause Cause   `json:"cause"`
	// Program is empty if a loop decides it, or the script runs nothing.
	Program string `json:"program"`
	Source  Source `json:"source"`
	// Seconds is how long the process is known to sleep.
	Seconds int `json:"seconds"`
	// Unsure is set if an unknown program runs first, which may hold the process open.
	Unsure bool `json:"unsure"`
	// Assumed is set if an entrypoint that could not be read is taken to run its arguments.
	Assumed bool `json:"assumed"`
	// Followed is set if other programs run after the fork, and may use what it started.
	Followed bool `json:"followed"`
	// Configurable is set if the image's own configuration could keep the daemon in the foreground.
	Configurable bool `json:"configurable"`
	// Foreground holds the arguments to add that keep the daemon in the foreground.
	Foreground []string `json:"foreground"`
	// Advice says how to keep it there, if adding arguments does not.
	Advice string `json:"advice"`
}

// EndKind is one of the ways in which a process ends.
type EndKind string

// The ways in which a process ends.
const (
	Exits EndKind = "exits" // as soon as its work is done
	Later EndKind = "later" // after a long sleep, or a wait for something else
	Forks EndKind = "forks" // at once, having started something in the background
	Never EndKind = "never"
)

// Cause is why a process ends as it does.
type Cause string

// The causes of an End.
const (
	CauseDone      Cause = "done"      // its last command finishes
	CauseInput     Cause = "input"     // it reads standard input, which is closed
	CauseSleep     Cause = "sleep"     // it sleeps
	CauseLoop      Cause = "loop"      // it loops
	CauseServer    Cause = "server"    // it runs a server
	CauseIdle      Cause = "idle"      // it follows a file, or waits for a signal
	CauseDaemon    Cause = "daemon"    // a program puts itself in the background
	CauseAmpersand Cause = "ampersand" // the script puts a program in the background
)

// span is how long a piece of a script runs. A longer one compares as greater.
type span int

const (
	brief span = iota
	finite
	unknown
	endless
)

// briefSeconds is the longest sleep that still counts as ending at once.
const briefSeconds = 60

// jump is a set of ways to leave a list of statements early.
type jump int

const (
	jumpContinue jump = 1 << iota
	jumpBreak
	jumpReturn
	jumpExit
)

// flow is how a piece of a script ends.
type flow struct {
	span    span
	seconds int
	// decider is the step that sets the span, and main its argv.
	decider *End
	main    []string
	// fork is what was left in the background, if nothing has waited since.
	fork *End
	// jumps always happen, and mayJump on some branch.
	jumps, mayJump jump
	// aborts marks an exit with an error, which is not the way that the script is meant to go.
	aborts bool
}

// then is the flow of f followed by next.
func (f flow) then(next flow) flow {
	if f.span == endless || f.jumps != 0 {
		return f
	}
	out := next
	out.seconds += f.seconds
	out.mayJump |= f.mayJump
	if f.span > next.span || next.decider == nil && f.span == next.span {
		out.span, out.decider = f.span, f.decider
	}
	if next.main == nil && next.span < unknown || f.span == unknown && next.span < unknown && next.fork == nil {
		out.main = f.main
	}
	if next.span == endless && f.mayJump != 0 {
		out.span = unknown
	}
	switch {
	case next.fork == nil && next.span == brief:
		out.fork = f.fork
		if f.fork != nil && next.main != nil {
			fork := *f.fork
			fork.Followed = true
			out.fork = &fork
		}
	case next.fork != nil && f.span == unknown && f.mayJump != 0:
		out.fork = nil
	case next.fork != nil && f.span == unknown:
		fork := *next.fork
		fork.Unsure = true
		out.fork = &fork
	}
	return out
}

// or is the flow of a choice between f and other.
func (f flow) or(other flow) flow {
	if f.aborts {
		return other
	}
	if other.aborts {
		return f
	}
	if other.span > f.span || other.span == f.span && f.fork == nil && other.fork != nil {
		f, other = other, f
	}
	out := f
	out.main = nil
	out.seconds = max(f.seconds, other.seconds)
	out.jumps = f.jumps & other.jumps
	out.mayJump |= other.mayJump | f.jumps | other.jumps
	if f.span == endless && other.span != endless {
		out.span = unknown
	}
	return out
}

// absorb ends the given jumps here, as a loop does with break.
func (f flow) absorb(jumps jump) flow {
	f.jumps &^= jumps
	f.mayJump &^= jumps
	f.aborts = f.aborts && f.jumps != 0
	return f
}

// asProcess is the flow as the parent of a separate process sees it.
func (f flow) asProcess() flow {
	return f.absorb(jumpContinue | jumpBreak | jumpReturn | jumpExit)
}

// end is how a process with this flow ends; start stands in where no step decides it.
func (f flow) end(start Source) *End {
	end := End{Cause: CauseDone, Source: start}
	if f.decider != nil {
		end = *f.decider
	}
	switch {
	case f.span == endless:
		end.Kind = Never
	case f.fork != nil:
		end = *f.fork
		end.Kind = Forks
	case f.span == unknown:
		return nil
	case f.span == finite || f.seconds > briefSeconds:
		end.Kind = Later
	default:
		end.Kind = Exits
	}
	end.Seconds = f.seconds
	return &end
}
