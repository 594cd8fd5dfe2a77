import '@fontsource-variable/inter'
import { mount } from 'svelte'
import App from './app/App.svelte'
import { loadCatalogue } from './app/catalogue'
import { on } from './app/ipc'
import { notices } from './app/notices.svelte'
import { saveWarning } from './app/save-warning.svelte'
import { resumeSaved } from './app/saving.svelte'
import './styles/tokens.css'
import './styles/base.css'

on('problem', notices.problem)
on('saveWarning', saveWarning.update)
await Promise.all([loadCatalogue(), resumeSaved()])
mount(App, { target: document.body })
