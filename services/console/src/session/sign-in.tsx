import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { Navigate, useNavigate, useSearchParams } from 'react-router';
import { Brand } from '../shell/brand.tsx';
import { Form, TextField } from '../ui/form.tsx';
import { Failure, Loading, Notice } from '../ui/states.tsx';
import { signIn } from './api.ts';

export function SignInForm({ notice, onDone }: { notice: string | null; onDone?(): void }): ReactNode {
  const attempt = useMutation({ mutationFn: signIn, onSuccess: onDone, gcTime: 0 });
  return (
    <main className="sign-in">
      <title>Sign in · Readback</title>
      <Brand />
      <Form className="card padded stack" onValues={({ key = '' }) => attempt.mutate([key.trim()])}>
        <h1>Sign in</h1>
        {notice && !attempt.error && <Notice tone="neutral">{notice}</Notice>}
        <TextField
          name="key"
          label="API key"
          type="password"
          autoComplete="current-password"
          required="Paste your key."
          hint="Its role sets what you can do, and its name is recorded with your decisions."
        />
        {attempt.error && <Failure error={attempt.error} />}
        <button type="submit" className="button primary" disabled={attempt.isPending}>
          Sign in
        </button>
      </Form>
      <p className="muted small">
        No key? Whoever runs Readback makes one with <code>readback keys create</code>.
      </p>
    </main>
  );
}

/** Elsewhere, any site could use a link to put its own identity in the place of a person's. */
async function signInByLink(keys: string[]): Promise<void> {
  if (['127.0.0.1', 'localhost', '[::1]'].includes(location.hostname)) return signIn(keys);
  throw new Error('A link works at localhost alone.');
}

/** The link that `dev` and `demo` print. Its keys are in the fragment, which no server is sent. */
export function SignInByLink(): ReactNode {
  const keys = useSearchParams()[0].get('keys');
  const navigate = useNavigate();
  const { mutate, error, isSuccess, isIdle } = useMutation({ mutationFn: signInByLink, gcTime: 0 });
  useEffect(() => {
    if (!keys) return;
    mutate(keys.split(','));
    void navigate('/sign-in', { replace: true });
  }, [keys, mutate, navigate]);

  if (!keys && (isSuccess || isIdle)) return <Navigate to="/" replace />;
  if (!error) return <Loading />;
  return <SignInForm notice={`That link did not sign you in. ${error.message}`} onDone={() => navigate('/')} />;
}
