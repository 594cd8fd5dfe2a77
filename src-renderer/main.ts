import '@fontsource-variable/inter'
import { mount } from 'svelte'
import { finishes } from './games/finishes.svelte'
import { loadCatalogue } from './services/catalogue'
import { on } from './services/ipc'
import { notices, saveWarning } from './services/notices.svelte'
import App from './shell/App.svelte'
import { resumeSaved } from './shell/saving.svelte'
import './styles/tokens.css'
import './styles/base.css'

on('problem', notices.problem)
on('told', (text) => notices.tell(text))
on('saveWarning', saveWarning.update)
await Promise.all([loadCatalogue(), resumeSaved(), finishes.load()])
mount(App, { target: document.body })
