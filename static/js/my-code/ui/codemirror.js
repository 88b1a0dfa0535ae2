/** The parts of CodeMirror that editor.js uses. They are bundled apart, and loaded when wanted. */

export { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
export { cppLanguage } from "@codemirror/lang-cpp";
export { javaLanguage } from "@codemirror/lang-java";
export { javascriptLanguage } from "@codemirror/lang-javascript";
export { pythonLanguage } from "@codemirror/lang-python";
export { indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
export { Compartment, EditorState, StateEffect, StateField, Transaction } from "@codemirror/state";
export { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
export { classHighlighter } from "@lezer/highlight";
export { StyleModule } from "style-mod";
