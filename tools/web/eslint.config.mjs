import js from '@eslint/js';
import globals from 'globals';

export default [
    js.configs.recommended,
    {rules: {eqeqeq: 'error', 'no-eval': 'error', 'no-var': 'error', 'prefer-const': 'error'}},
    {files: ['packaging/web/*', 'tests/web/*'], languageOptions: {globals: globals.browser}},
    {files: ['tests/web/*', 'tests/wine/*'], languageOptions: {globals: globals.node}},
    {files: ['platform/*'], languageOptions: {globals: {Module: 'readonly', addToLibrary: 'readonly'}}},
];
