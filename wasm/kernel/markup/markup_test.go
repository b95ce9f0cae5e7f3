package markup_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf16"

	"isogloss/wasm/kernel/keyword"
	"isogloss/wasm/kernel/markup"
)

func strip(content string, quotes markup.Quotes) []uint16 {
	keywords, units := new(keyword.Table), utf16.Encode([]rune(content))
	keywords.Load(utf16.Encode([]rune(keyword.Source)))
	markup.Strip(keywords, units, quotes)
	return units
}

func checkProse(t *testing.T, quotes markup.Quotes, cases map[string]string) {
	t.Helper()
	for content, want := range cases {
		words := strings.FieldsFunc(string(utf16.Decode(strip(content, quotes))), func(r rune) bool { return !unicode.IsLetter(r) })
		if got := strings.Join(words, " "); got != want {
			t.Errorf("%q has the prose %q, want %q", content, got, want)
		}
	}
}

func TestHTML(t *testing.T) {
	checkProse(t, markup.DropQuotes, map[string]string{
		`<a title="x > y" href='/a>b' rel=next>one</a>`:        "one",
		`<video controls autoplay muted>one</video>`:           "one",
		"<P\nCLASS = \"x\">one</P>":                            "one",
		`<!DOCTYPE html><?xml v="1"?><!-- a > b -->one`:        "one",
		`<script>if (a < b) x = "</p><script>"</SCRIPT >one`:   "one",
		`<style>p { color: red }</style>one`:                   "one",
		`one<script>var cut = "short`:                          "one",
		`use the <script> tag here`:                            "use the tag here",
		`<pre>no <b>no</b></pre>one<svg><svg/><g>no</g></svg>`: "one",
		`<template><template>no</template>no</template>one`:    "one",
		`<code-block>one</code-block> two <code>no</code>`:     "one two",
		`<scripted>one</scripted> two`:                         "one two",
		`<title>one</title><textarea>two</textarea>`:           "one two",
		`<d><![CDATA[one <b>two</b>]]></d>`:                    "one two",
		"<div>\n\n      one\n</div>two":                        "one two",
		`a < b, <3 and <<so to say>>`:                          "a b and so to say",
	})
}

func TestMarkdown(t *testing.T) {
	checkProse(t, markup.DropQuotes, map[string]string{
		"one\n~~~js\nno\n~~~\ntwo":                     "one two",
		"one\n````md\n```\nno\n```\nno\n````\ntwo":     "one two",
		"one\r\n```\r\nno\r\n```\r\ntwo":               "one two",
		"one\n```\nno\n\nno":                           "one",
		"one\n\n    no\n\tno\n\ntwo":                   "one two",
		"one\n    two":                                 "one two",
		"- one\n\n    two\n\n        no":               "one two",
		"    one\n    two":                             "one two",
		"one ``no ` no`` two":                          "one two",
		`[one](no/no_(no) "two") ![three](no) [x][no]`: "one two three x",
		"one\n\n[no]: /no/no":                          "one",
		"[one]: two three":                             "one two three",
	})
}

func TestPlaceholdersAndCommands(t *testing.T) {
	checkProse(t, markup.DropQuotes, map[string]string{
		"one {no} {{ no.no }} {% if no %} ${no} {no, number} two":    "one two",
		"{no, plural, =0 {one} few {# two {no}} other {three}} four": "one two three four",
		"{no, select, no {{no, plural, other {one}}} other {two}}":   "one two",
		"one {two three} four":                                           "one two three four",
		"one %s %1$d %.2f %(no)s %NO% two, 100%sure":                     "one two sure",
		"[color=no][b]one[/b][/color] [code]no[/code] [two]":             "one two",
		`\section{one} \label{no} \textbf{two} $\no{x}$ \(x^n\) $$x=y$$`: "one two",
		`\begin{align} no \end{align} \begin{proof} one \end{proof}`:     "one",
		"one $5 two $6 three":                                            "one two three",
		`one \u0421\u043f no%D0%A1%D0%BF =D0=A1=D0=BF two`:               "one two",
	})
}

func TestMail(t *testing.T) {
	const reply = "one\n\nOn 3 May, Support wrote:\n> two\n>> three\nfour"
	checkProse(t, markup.DropQuotes, map[string]string{
		reply:                       "one four",
		"> one\n> two":              "one two",
		"On 3 May, X wrote:\n> one": "On May X wrote one",
		"A: a@b\nB: c@d\nC: e\nD: f\n\none\n> no": "A a b B c d C e D f one",
		"one\n&gt; no": "one",
		"one\n\nNo: No <no@no.example>\nNo: no\nNo: no\n\nno": "one",
		"one\nAl: hi @Bo\nBo: two\nAl: three":                 "one Al hi Bo Bo two Al three",
		"one\n-- \nno":                                        "one",
		"one\n-----No-----\nNo: no\nNo: no\n":                 "one",
		"one\n\n-----\n\ntwo":                                 "one two",
	})
	checkProse(t, markup.KeepQuotes, map[string]string{reply: "one On May Support wrote two three four"})
}

// Offsets hold because Strip only ever puts a control character in a unit's place.
func TestOnlyBlanks(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	pieces := strings.Split("<|>|</|<!--|-->|<pre>|<script>|<p|=|\"|`|```|~~~|\n|    |[|](|)|[code]|{|}|, plural,|%|$|\\|\\begin{align}|-- |://|a|é| ", "|")
	for range 5000 {
		content := ""
		for range random.IntN(20) {
			content += pieces[random.IntN(len(pieces))]
		}
		if !slices.EqualFunc(strip(content, markup.DropQuotes), utf16.Encode([]rune(content)), func(got, was uint16) bool { return got == was || got < ' ' }) {
			t.Fatalf("%q was rewritten", content)
		}
	}
}
