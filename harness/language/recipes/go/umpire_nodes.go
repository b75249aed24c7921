// Lists and trees of the author's own types. A list is taken as a tree with one link. Nothing here recurses.

package main

import (
	umpireMath "math"
	umpireReflect "reflect"
)

const umpireNoChild = umpireMath.MinInt64

var umpireLinks = map[string][]string{"ListNode": {"Next"}, "TreeNode": {"Left", "Right"}}

// umpireFieldsOf gives the places of the value and then of the links, or nil if the type is no such node.
func umpireFieldsOf(own umpireType, kind string) (places []int) {
	if umpireLinks[kind] == nil || own.Kind() != umpireReflect.Pointer || own.Elem().Kind() != umpireReflect.Struct {
		return nil
	}
	for i, name := range append([]string{"Val"}, umpireLinks[kind]...) {
		field, isThere := own.Elem().FieldByName(name)
		if !isThere || (i == 0 && !umpireHolds(field.Type, "int")) || (i > 0 && field.Type != own) {
			return nil
		}
		places = append(places, field.Index[0])
	}
	return places
}

func umpireIsNode(own umpireType, kind string) bool { return umpireFieldsOf(own, kind) != nil }

func umpireGetNodes(root umpireValue, kind string) {
	fields := umpireFieldsOf(root.Type(), kind)
	places := []umpireValue{root}
	for next, count := 0, umpireGetCount(); next < count; next++ {
		if value := umpireGetLong(); value != umpireNoChild {
			node := umpireReflect.New(root.Type().Elem())
			node.Elem().Field(fields[0]).SetInt(value)
			places[next].Set(node)
			for _, link := range fields[1:] {
				places = append(places, node.Elem().Field(link))
			}
		}
	}
}

// umpireHasCycle is Brent's method, on each path. Subtrees may be shared, so a node that is met twice is no cycle yet.
func umpireHasCycle(root umpireValue, links []int) bool {
	type step struct {
		node     umpireValue
		ancestor uintptr
		depth    int
	}
	for pending := []step{{root, 0, 1}}; len(pending) > 0; {
		last := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		if last.node.IsNil() {
			continue
		} else if last.node.Pointer() == last.ancestor {
			return true
		} else if last.depth&(last.depth-1) == 0 {
			last.ancestor = last.node.Pointer()
		}
		for _, link := range links {
			pending = append(pending, step{last.node.Elem().Field(link), last.ancestor, last.depth + 1})
		}
	}
	return false
}

func umpirePutNodes(root umpireValue, kind string) {
	fields := umpireFieldsOf(root.Type(), kind)
	if umpireHasCycle(root, fields[1:]) {
		umpirePutText('x', "a cycle of nodes")
		return
	}
	nodes, count := []umpireValue{root}, 0
	for next := 0; next < len(nodes); next++ {
		for i := 1; i < len(fields) && !nodes[next].IsNil(); i++ {
			nodes, count = append(nodes, nodes[next].Elem().Field(fields[i])), next+1
		}
	}
	umpirePutCount(count)
	for _, node := range nodes[:count] {
		if node.IsNil() {
			umpirePutTag('n')
		} else {
			umpirePutLong(node.Elem().Field(fields[0]).Int())
		}
	}
}
