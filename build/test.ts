import { prepareMachine } from './machine';
import { buildApp, runTool } from './shell';
import { TO_TEST } from './system-packages';

prepareMachine(TO_TEST);
buildApp();
runTool('vitest', ['run']);
runTool('playwright', ['test']);
