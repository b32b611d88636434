package apiserver

import "reflect"

func addedIn(reflect.Type, string) int { return 0 }

func keysAddedAfter(int) [][]byte { return nil }
