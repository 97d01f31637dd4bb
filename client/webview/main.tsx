import '@vscode/codicons/dist/codicon.css';
import './styles/base.css';
import './styles/controls.css';
import './styles/content.css';
import { render } from 'preact';
import { App } from './app';

render(<App />, document.getElementById('app') ?? document.body);
