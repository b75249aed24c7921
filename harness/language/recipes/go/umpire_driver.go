// Calls a Go function or class with the values that a channel gives: umpire_wire.go, or in an export umpire_text.go.
// An export puts these files in the author's package, so every name in them is ours.

package main

import (
	umpireFmt "fmt"
	umpireMath "math"
	umpireReflect "reflect"
	umpireStrconv "strconv"
	umpireStrings "strings"
)

type (
	umpireValue = umpireReflect.Value
	umpireType  = umpireReflect.Type
)

type umpireFunction struct {
	name, returns string
	parameters    []string
	own           umpireValue
}

func umpireFunctionsIn(signature string) (functions []umpireFunction) {
	for _, part := range umpireStrings.Fields(signature) {
		fields := umpireStrings.Split(part, ":")
		parameters := umpireStrings.FieldsFunc(fields[1], func(c rune) bool { return c == ',' })
		functions = append(functions, umpireFunction{name: fields[0], returns: fields[2], parameters: parameters})
	}
	return functions
}

func umpireItemOf(kind string) string { return umpireStrings.TrimSuffix(kind, "[]") }

func umpireIsLetter(own umpireReflect.Kind, kind string) bool {
	return kind == "string" && (own == umpireReflect.Uint8 || own == umpireReflect.Int32)
}

// umpireHolds says whether every value of one of umpire's types fits in the author's.
func umpireHolds(own umpireType, kind string) bool {
	if umpireItemOf(kind) != kind {
		return own.Kind() == umpireReflect.Slice && umpireHolds(own.Elem(), umpireItemOf(kind))
	}
	switch kind {
	case "ListNode", "TreeNode":
		return umpireIsNode(own, kind)
	case "int":
		return own.Kind() == umpireReflect.Int32 || umpireHolds(own, "long")
	case "long":
		return own.Kind() == umpireReflect.Int || own.Kind() == umpireReflect.Int64
	case "double":
		return own.Kind() == umpireReflect.Float64
	}
	return own.Kind().String() == kind || umpireIsLetter(own.Kind(), kind)
}

func umpireDecode(into umpireValue, kind string) {
	switch kind {
	case "int":
		into.SetInt(int64(int32(umpireGetCount())))
	case "long":
		into.SetInt(umpireGetLong())
	case "double":
		into.SetFloat(umpireGetReal())
	case "bool":
		into.SetBool(umpireGetFlag())
	case "string":
		text := umpireGetText()
		if into.Kind() == umpireReflect.String {
			into.SetString(text)
		} else if len(text) == 1 {
			into.Set(umpireReflect.ValueOf(text[0]).Convert(into.Type()))
		} else {
			panic("a char cannot hold this string")
		}
	case "ListNode", "TreeNode":
		umpireGetNodes(into, kind)
	default:
		length := umpireGetCount()
		into.Set(umpireReflect.MakeSlice(into.Type(), length, length))
		for i := 0; i < length; i++ {
			umpireDecode(into.Index(i), kind[:len(kind)-2])
		}
	}
}

func umpireRead(own umpireType, kind string, alone bool) umpireValue {
	umpireExpect(kind, umpireStrings.Count(kind, "[")+umpireStrings.Count(kind, "Node"), alone)
	value := umpireReflect.New(own).Elem()
	umpireDecode(value, kind)
	return value
}

// umpirePut takes the declared kind, which tells a byte from a number and a list from a tree.
func umpirePut(value umpireValue, kind string) {
	switch own := value.Kind(); {
	case !value.IsValid():
		umpirePutTag('n')
	case own == umpireReflect.Interface:
		umpirePut(value.Elem(), kind)
	case own == umpireReflect.Bool && value.Bool():
		umpirePutTag('t')
	case own == umpireReflect.Bool:
		umpirePutTag('f')
	case own == umpireReflect.String || umpireIsLetter(own, kind):
		umpirePutText('s', value.Convert(umpireReflect.TypeOf("")).String())
	case value.CanInt():
		umpirePutLong(value.Int())
	case value.CanUint() && value.Uint() <= umpireMath.MaxInt64:
		umpirePutLong(int64(value.Uint()))
	case value.CanUint():
		umpirePutText('N', umpireFmt.Sprint(value.Uint()))
	case value.CanFloat():
		umpirePutReal(value.Float())
	case own == umpireReflect.Slice || own == umpireReflect.Array:
		umpirePutCount(value.Len())
		for i, item := 0, umpireItemOf(kind); i < value.Len(); i++ {
			umpirePut(value.Index(i), item)
		}
	case umpireIsNode(value.Type(), kind):
		umpirePutNodes(value, kind)
	default:
		umpirePutText('x', umpireFmt.Sprint(value))
	}
}

func umpireCallback(own umpireType, index int, wanted umpireFunction) umpireValue {
	return umpireReflect.MakeFunc(own, func(values []umpireValue) []umpireValue {
		umpireBeginQuestion(index, len(values) == 1 && wanted.parameters[0] == "string")
		for i, value := range values {
			umpirePut(value, wanted.parameters[i])
		}
		umpireAsk()
		return []umpireValue{umpireRead(own.Out(0), wanted.returns, true)}
	})
}

// fits takes how many parameters of the author's come before the declared ones, and the callbacks that follow them.
func (function umpireFunction) fits(before int, callbacks []umpireFunction) bool {
	own, count := function.own.Type(), before+len(function.parameters)
	isVoid := function.returns == "void" || function.returns[0] == '@'
	if own.Kind() != umpireReflect.Func || own.IsVariadic() || (own.NumOut() != 1 && !isVoid) ||
		own.NumIn() != count+len(callbacks) {
		return false
	}
	for i, kind := range function.parameters {
		if !umpireHolds(own.In(before+i), kind) {
			return false
		}
	}
	for i, wanted := range callbacks {
		given := own.In(count + i)
		if given.Kind() != umpireReflect.Func || given.NumIn() != len(wanted.parameters) || given.NumOut() != 1 ||
			!umpireHolds(given.Out(0), wanted.returns) {
			return false
		}
	}
	return true
}

// arguments reads the declared ones, and adds them to those that are there.
func (function umpireFunction) arguments(values []umpireValue, mayBeAlone bool) []umpireValue {
	for _, kind := range function.parameters {
		own := function.own.Type().In(len(values))
		values = append(values, umpireRead(own, kind, mayBeAlone && len(function.parameters) == 1))
	}
	return values
}

func umpireCallFunction(function umpireFunction, callbacks []umpireValue) {
	values := append(function.arguments(nil, true), callbacks...)
	results := function.own.Call(values)
	if function.returns[0] == '@' {
		changed, _ := umpireStrconv.Atoi(function.returns[1:])
		umpirePut(values[changed], function.parameters[changed])
	} else {
		umpirePut(results[0], function.returns)
	}
}

func umpireCallMethods(constructor umpireFunction, methods map[string]umpireFunction) {
	names := umpireRead(umpireReflect.TypeOf([]string{}), "string[]", false).Interface().([]string)
	umpireExpectCalls()
	object := constructor.own.Call(constructor.arguments(nil, false))[0]
	if object.Kind() != umpireReflect.Pointer {
		made := object
		object = umpireReflect.New(made.Type())
		object.Elem().Set(made)
	}
	umpirePutCount(len(names))
	umpirePutTag('n')
	for _, name := range names[1:] {
		method := methods[name]
		if results := method.own.Call(method.arguments([]umpireValue{object}, false)); method.returns == "void" {
			umpirePutTag('n')
		} else {
			umpirePut(results[0], method.returns)
		}
	}
}

// UmpireServe takes the function, or a class's constructor and its methods. It does not return.
func UmpireServe(signature string, resultPrefix string, own ...interface{}) {
	functions := umpireFunctionsIn(signature)
	for i := range own {
		functions[i].own = umpireReflect.ValueOf(own[i])
	}
	entry, others := functions[0], functions[1:]
	if entry.returns == "class" {
		methods, fits := map[string]umpireFunction{}, entry.fits(0, nil)
		for _, method := range others {
			methods[method.name], fits = method, fits && method.fits(1, nil)
		}
		umpireServe(fits, resultPrefix, false, func() { umpireCallMethods(entry, methods) })
	}
	fits := entry.fits(0, others)
	var callbacks []umpireValue
	for i := 0; fits && i < len(others); i++ {
		callbacks = append(callbacks, umpireCallback(entry.own.Type().In(len(entry.parameters)+i), i, others[i]))
	}
	umpireServe(fits, resultPrefix, entry.returns == "string", func() { umpireCallFunction(entry, callbacks) })
}
