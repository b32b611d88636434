package parallel

import "testing"

func TestMapKeepsOrder(t *testing.T) {
	for _, count := range []int{0, 1, 1000} {
		items := make([]int, count)
		for i := range items {
			items[i] = i
		}
		doubled := Map(items, func(n int) int { return 2 * n })
		if len(doubled) != count {
			t.Fatalf("%d results for %d items", len(doubled), count)
		}
		for i, got := range doubled {
			if got != 2*i {
				t.Fatalf("result %d is %d", i, got)
			}
		}
	}
}
