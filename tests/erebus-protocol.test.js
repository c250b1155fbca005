import assert from 'node:assert/strict';
import test from 'node:test';
import { IN_FULL, headless, serve, until, visit } from './support.js';

const game = `${(await serve()).url}erebus-protocol/`;
const TINY = { viewport: { width: 320, height: 180 } };
