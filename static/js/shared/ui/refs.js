/** The elements that several features need. @import {RefObject} from "preact" */
import { createRef } from "preact";

/** @type {RefObject<HTMLCanvasElement | null>} */
export const boardRef = createRef();
/** The input's text box. @type {RefObject<HTMLTextAreaElement | null>} */
export const inputRef = createRef();

/** @param {FocusOptions} [options] */
export const focusBoard = (options) => boardRef.current?.focus(options);
