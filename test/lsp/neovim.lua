local function await(what, condition)
  assert(vim.wait(30000, condition, 20), 'Gave up waiting for ' .. what)
end

local function errors()
  return vim.diagnostic.get(0, { severity = vim.diagnostic.severity.ERROR })
end

vim.cmd('filetype on')
vim.cmd.edit('AGENTS.md')
await('a diagnostic', function() return #errors() == 1 end)
local found = errors()[1]
io.write(('%s at %d:%d'):format(found.code, found.lnum, found.col))

vim.api.nvim_win_set_cursor(0, { found.lnum + 1, found.col })
vim.lsp.buf.code_action({
  apply = true,
  filter = function(action) return action.title:find('"Reviewer"') ~= nil end,
})
await('the fix', function() return #errors() == 0 end)

vim.lsp.buf.rename('Critic')
await('the rename', function() return vim.api.nvim_get_current_line():find('Critic') ~= nil end)
vim.cmd('silent wall')
