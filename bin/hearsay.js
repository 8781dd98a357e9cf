#!/usr/bin/env node
import '../build/cli/bundle/main.js';
